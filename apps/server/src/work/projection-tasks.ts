import type { MessagePort } from "node:worker_threads";
import { parseJson } from "@factgate/path";
import type { Contract } from "@factgate/projection";
import { indexContracts } from "@factgate/projection/internal";
import type { Rule } from "@factgate/routing";
import { answerProject, answerRoute } from "../routes/projection-answers.js";
import { projectRequest, routeRequest } from "../routes/projection-shapes.js";
import { withMainParts } from "./projection-port.js";

export interface ProjectInput {
  readonly body: string;
  /** The contracts that a reply's content chooses. They come here, so that it need not go back. */
  readonly matching: readonly Contract[];
}

export interface RouteInput {
  readonly body: string;
  readonly rules: readonly Rule[];
  readonly contracts: readonly Contract[];
}

/** The answer to a body for `/v1/project`. */
export function project({ body, matching }: ProjectInput, port?: MessagePort) {
  return withMainParts(port, ({ contracts, count }) => {
    const { identify, variantsOf } = indexContracts(matching);
    const source = { ...contracts, identify, variantsOf };
    return answerProject(projectRequest.parse(parseJson(body)), { contracts: source, count });
  });
}

/** The answer to a body for `/v1/route`. */
export function route({ body, rules, contracts }: RouteInput, port?: MessagePort) {
  return withMainParts(port, ({ count }) => {
    const parts = { contracts: indexContracts(contracts), rules, count };
    return answerRoute(routeRequest.parse(parseJson(body)), parts);
  });
}
