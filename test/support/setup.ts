import fc from "fast-check";
import { vi } from "vitest";

// One seed, so that a property test fails for everyone or for no one. SEED=n tries other cases.
fc.configureGlobal({ seed: Number(process.env.SEED ?? 1), numRuns: 200 });

// Files share a process. Each gets the source anew, so that no state or mock reaches the next.
vi.resetModules();
vi.useRealTimers();
vi.unstubAllEnvs();
