import { expect, test } from "vitest";
import { BoardDocument, type CanvasElement } from "./BoardDocument";
import { parseBoard } from "./boardFile";

const shown = (id: string, more: Partial<CanvasElement> = {}): CanvasElement => ({ id, type: "rectangle", version: 1, versionNonce: 1, isDeleted: false, ...more });
const canvas = (...elements: CanvasElement[]) => ({ elements, appState: { gridSize: 20, viewBackgroundColor: "#fff" }, files: {} });

test("only what was edited differs from the file", () => {
  const [a, sticky, b] = [{ id: "a", type: "rectangle" }, { id: "s", type: "sticky" }, { id: "b", type: "rectangle" }];
  const file = { elements: [a, sticky, b], appState: { gridSize: null, other: 1 }, files: { unused: { id: "unused" } }, extra: true };
  const document = new BoardDocument(file, canvas(shown("a"), shown("b")));
  const edited = shown("b", { version: 2 });
  expect(JSON.parse(document.serialize(canvas(shown("a"), edited)))).toEqual({ ...file, elements: [a, sticky, edited] });
  expect(JSON.parse(document.serialize(canvas(shown("a", { version: 2, isDeleted: true })))).elements).toEqual([sticky]);
});

test("an element shown under a new id is saved once", () => {
  const twin = { id: "a", type: "rectangle" };
  const opened = canvas(shown("a"), shown("renamed"));
  expect(new BoardDocument({ elements: [twin, twin] }, opened).elements(opened).map(({ id }) => id)).toEqual(["a", "renamed"]);
});

test("a picture leaves with its last image", () => {
  const image = (id: string, isDeleted = false) => shown(id, { type: "image", fileId: "f", isDeleted, version: isDeleted ? 2 : 1 });
  const document = new BoardDocument({ elements: [image("a"), image("b")], files: { f: "picture" } }, canvas(image("a"), image("b")));
  expect(JSON.parse(document.serialize(canvas(image("a"), image("b", true)))).files).toEqual({ f: "picture" });
  expect(JSON.parse(document.serialize(canvas(image("a", true), image("b", true)))).files).toEqual({});
});

test.each([
  [" \n", "page.file-empty"],
  ['{"type": "excal', "page.file-not-json"],
  ["null", "page.file-not-scene"],
  ['{"type": "excalidraw", "elements": 3}', "page.file-not-scene"],
])("%j is not a board", (content, flaw) => expect(parseBoard(content)).toBe(flaw));
