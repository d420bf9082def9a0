import fc from "fast-check";

// One seed, so that a property test fails for everyone or for no one. SEED=n tries other cases.
fc.configureGlobal({ seed: Number(process.env.SEED ?? 1), numRuns: 200 });
