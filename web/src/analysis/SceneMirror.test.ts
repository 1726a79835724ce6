import { expect, test } from "vitest";
import { SceneMirror } from "./SceneMirror";

const element = (id: string, version = 1) => ({ id, version, versionNonce: 7 });

test("sends only what changed, and the order only when it differs", () => {
  const mirror = new SceneMirror();
  const [a, b] = [element("a"), element("b")];
  expect(mirror.delta([a, b], 1)).toEqual({ reset: true, changed: [a, b], order: ["a", "b"] });
  b.version++;
  expect(mirror.delta([a, b], 1)).toEqual({ reset: false, changed: [b] });
  expect(mirror.delta([b], 1)).toEqual({ reset: false, changed: [], order: ["b"] });
  expect(mirror.delta([a, b], 1)).toEqual({ reset: false, changed: [a], order: ["a", "b"] });
  expect(mirror.delta([], 1)).toEqual({ reset: false, changed: [], order: [] });
});

test("sends everything to a new worker, and after a failure", () => {
  const mirror = new SceneMirror();
  const whole = { reset: true, changed: [element("a")], order: ["a"] };
  mirror.delta([element("a")], 1);
  expect(mirror.delta([element("a")], 2)).toEqual(whole);
  mirror.forget();
  expect(mirror.delta([element("a")], 2)).toEqual(whole);
});
