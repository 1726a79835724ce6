import { expect, test } from "vitest";
import { isDocument, looksLikeProse } from "./classify";

test.each([
  ["rules.docx", "", true],
  ["no-extension", "", true],
  ["scan.tiff", "image/tiff", true],
  ["photo.png", "image/png", false],
  ["Board.EXCALIDRAW", "", false],
  ["old-board.json", "application/json", false],
])("%s goes to the importer or to the canvas", (name, type, want) => {
  expect(isDocument({ name, type })).toBe(want);
});

test.each([
  ["The clerk opens the case. The judge signs it off.", true],
  ["1. Кассир принимает оплату\n2. Курьер доставляет заказ", true],
  ["Check the delivery note.", false],
  ['{"type":"excalidraw/clipboard","text":"One two three. Four five six."}', false],
  ["flowchart LR\n one two --> three\n four five --> six", false],
])("%j is offered for import or not", (text, want) => {
  expect(looksLikeProse(text)).toBe(want);
});
