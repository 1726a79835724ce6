import { expect, test } from "vitest";
import { SceneMirror } from "./SceneMirror";

const element = (id: string, version = 1) => ({ id, version, versionNonce: 7 });
const kept = (from: number, count: number) => ({ from, count });
const added = (id: string) => ({ from: 0, count: 0, id });

test("sends only what changed, and the order only when it differs", () => {
  const mirror = new SceneMirror();
  const [a, b, c] = [element("a"), element("b"), element("c")];
  expect(mirror.delta([a, b, c])).toEqual({ reset: true, changed: [a, b, c] });
  b.version++;
  expect(mirror.delta([a, b, c])).toEqual({ reset: false, changed: [b] });
  expect(mirror.delta([{ ...a, isDeleted: true }, b, c])).toEqual({ reset: false, changed: [], order: [kept(1, 2)] });
  expect(mirror.delta([a, b, c])).toEqual({ reset: false, changed: [a], order: [added("a"), kept(0, 2)] });
  expect(mirror.delta([c, a, b])).toEqual({ reset: false, changed: [], order: [kept(2, 1), kept(0, 2)] });
  expect(mirror.delta([])).toEqual({ reset: false, changed: [], order: [] });
});

test("sends everything once it has forgotten", () => {
  const mirror = new SceneMirror();
  mirror.delta([element("a")]);
  mirror.forget();
  expect(mirror.delta([element("a")])).toEqual({ reset: true, changed: [element("a")] });
});
