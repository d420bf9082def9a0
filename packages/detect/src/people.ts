export { findPeople } from "./people/find-people.js";
export { isOrdinaryWord } from "./people/word-table.js";
