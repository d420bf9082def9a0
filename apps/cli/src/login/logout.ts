import { withFile } from "../failure.js";
import { deleteLogin } from "../state/logins.js";
import { print } from "../terminal.js";
import { folderOf, type Place } from "./login-store.js";

/** The settings are not read, so a server that has left them can still be signed out of. */
export async function logout(name: string, place: Place): Promise<void> {
  const folder = folderOf(place);
  const wasSignedIn = await withFile(folder, () => deleteLogin(folder, name));
  await print(wasSignedIn ? `Signed out of ${name}.` : `There is no login for ${name}.`);
}
