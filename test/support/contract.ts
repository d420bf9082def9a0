import { parseContract } from "../../packages/contract-dsl/dist/index.js";
import { contractFile } from "./documents.js";

/** A contract from the YAML that a user would write, for tests of packages below the parser. */
export const contract = (yaml: string, name = "contract__test") =>
  parseContract(contractFile(yaml), name);
