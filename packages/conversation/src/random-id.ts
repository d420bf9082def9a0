const ALPHABET = "abcdefghijklmnopqrstuvwxyz0123456789";
const LENGTH = 6;

/** Randomness is fetched in bulk, since one call costs as much as a hundred ids. */
const pool = new Uint32Array(1024);
let used = pool.length;

/** Six characters that are not counted up, so that after a restart an old id means nothing. */
export function randomId(isTaken: (id: string) => boolean): string {
  for (;;) {
    let id = "";
    while (id.length < LENGTH) id += ALPHABET[randomNumber() % ALPHABET.length];
    if (!isTaken(id)) return id;
  }
}

function randomNumber(): number {
  if (used === pool.length) {
    crypto.getRandomValues(pool);
    used = 0;
  }
  return pool[used++] ?? 0;
}
