/** How the gateway names itself to both sides. */
export const IDENTITY = { name: "factgate", version: "1" };
