import { expect, test } from "vitest";
import type { DocumentBlock } from "../worker/protocol";
import { passagesOf } from "./passages";

/** The cells of a block, with each sentence in braces after its index. */
function cut(block: DocumentBlock, ...quotes: string[]): string[] | undefined {
  const sentences = quotes.map((quote) => ({ block: 0, source: { document: "a.txt", quote } }));
  const [passage] = passagesOf({ version: 1, id: "a", document: "a.txt", blocks: [block], sentences, processes: null });
  return passage?.cells.map((pieces) => pieces.map(({ text, sentence }) => (sentence === undefined ? text : `${sentence}{${text}}`)).join(""));
}

test("sentences keep their punctuation, and repeated ones their places", () => {
  expect(cut({ kind: "paragraph", text: "Wait. «Ждите!» Wait." }, "Wait.", "«Ждите!»", "Wait.")).toEqual(["0{Wait.} 1{«Ждите!»} 2{Wait.}"]);
});

test("a row quoted whole spans its cells, and cells may be quoted out of order", () => {
  const rows = [
    ["Term", "Meaning"],
    ["Fee", "A charge."],
    ["Ship it.", "If paid"],
  ];
  expect(cut({ kind: "table", rows }, "Fee: A charge.", "If paid", "Ship it.")).toEqual(["Term", "Meaning", "0{Fee}", "0{A charge.}", "2{Ship it.}", "1{If paid}"]);
});

test("a sentence that is not in its block word for word is still shown", () => {
  expect(cut({ kind: "item", text: "Pay. See B2" }, "Pay.", "See step 2")).toEqual(["0{Pay.} 1{See step 2} See B2"]);
});
