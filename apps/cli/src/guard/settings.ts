import type { Policy } from "@factgate/contract-dsl";
import type { Providers } from "./providers.js";

/** Plain data, so that a thread can be given it. */
export interface Settings {
  readonly providers: Providers;
  readonly policy: Policy;
  /** The folder of contracts, and the files of `--sent` and `--log`. */
  readonly contracts: string | undefined;
  readonly sent: string | undefined;
  readonly log: string | undefined;
  readonly keepsResults: boolean | undefined;
  readonly key?: string;
}
