import type { Provider } from "../../targets/targets.js";
import type { Notes } from "../notes.js";
import { reachedFrom, type Shape } from "../shape.js";
import { fitOptionals, fitUnions } from "./budgets.js";
import { fitConstraints, fitEnums } from "./constraints.js";
import { cutRecursion } from "./recursion.js";

/** Changes the shapes below `root` until what is written from them keeps a provider's rules. */
export function fitToProvider(root: Shape, provider: Provider, notes: Notes): void {
  for (const shape of reachedFrom(root)) fitConstraints(shape, provider, notes);
  cutRecursion(root, provider, notes);
  const unionsLeft = fitUnions(root, provider, notes);
  fitOptionals(root, unionsLeft, provider, notes);
  fitEnums(root, provider, notes);
}
