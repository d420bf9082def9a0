import { maskText } from "@factgate/compact";
import { appendStep, getOwn, isObject } from "@factgate/path/internal";

/** Where two JSON values differ, in words that hold none of their values. */
export function* differences(expected: unknown, actual: unknown, path = "$"): Generator<string> {
  if (Array.isArray(expected) && Array.isArray(actual)) {
    yield* listDifferences(expected, actual, path);
  } else if (isObject(expected) && isObject(actual)) {
    for (const key of new Set([...Object.keys(expected), ...Object.keys(actual)])) {
      const below = appendStep(path, { kind: "key", key: maskText(key) });
      yield* differences(getOwn(expected, key), getOwn(actual, key), below);
    }
  } else if (expected === undefined) {
    yield `${path} is new`;
  } else if (actual === undefined) {
    yield `${path} is gone`;
  } else if (expected !== actual) {
    yield `${path} has another value`;
  }
}

function* listDifferences(expected: unknown[], actual: unknown[], path: string): Generator<string> {
  if (expected.length !== actual.length) {
    yield `${path} has a length of ${actual.length}, not ${expected.length}`;
    return;
  }
  for (const [index, item] of expected.entries()) {
    yield* differences(item, actual[index], appendStep(path, { kind: "index", index }));
  }
}
