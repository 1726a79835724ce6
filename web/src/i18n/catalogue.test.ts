import { expect, test } from "vitest";
import { translator } from "./catalogue";

test("plural forms follow the language", () => {
  const words = (lang: "en" | "ru", counts: number[]) => counts.map((count) => translator(lang)("page.trash", { count }).split(" ")[1]);
  expect(words("en", [1, 21])).toEqual(["board", "boards"]);
  expect(words("ru", [1, 3, 11, 21])).toEqual(["доска", "доски", "досок", "доска"]);
});

test("braces in an argument stay text", () => {
  expect(translator("en")("page.copy-name", { name: "{name} $&" })).toBe("{name} $& (copy)");
});
