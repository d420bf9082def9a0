// Stands in for a paid model: it knows only what it is sent, and prints that.

/** The model's next turn: `{ name, args }` for a call, or `{ text }`. */
export function nextTurn(prompt) {
  const seen = JSON.stringify(prompt);
  console.log("The model saw:", seen);
  const email = seen.match(/\[email~\w{6}\]/g)?.at(-1);
  if (!email) return { name: "get_customer", args: { id: "C-7" } };
  if (!seen.includes("has shipped")) return { text: `That is Ada, at ${email}.` };
  if (seen.includes("Delivered")) return { text: `I mailed ${email}.` };
  return { name: "send_mail", args: { to: email, body: "Your order is on its way." } };
}
