import { expect, test } from "vitest";
import decoder from "../../../core/scene/decode.go?raw";
import { readFields } from "./encode";

test("the worker is sent every field that the core reads of a live element", () => {
  const ofElement = /^func \(r \*reader\) element\(\).*?^}/ms.exec(decoder)![0];
  const read = [...ofElement.matchAll(/case "(\w+)":/g)].map(([, name]) => name).filter((name) => name !== "isDeleted");
  expect(Object.keys(readFields({})).sort()).toEqual(read.sort());
});
