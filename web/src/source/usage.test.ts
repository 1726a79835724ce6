import { expect, test } from "vitest";
import type { SourceRecord } from "../worker/protocol";
import { originOf, type Traced } from "./origin";
import { currentRecords, usageOf } from "./usage";

const document = "a.txt";
const record: SourceRecord = {
  version: 1,
  id: "new",
  replaces: ["old"],
  document,
  blocks: null,
  sentences: [
    { block: 0, source: { document, clause: "1", quote: "The clerk signs." }, elements: ["sign", "clerk"] },
    { block: 1, source: { document, clause: "2", quote: "The clerk signs." } },
  ],
  processes: [{ nodes: [{ id: "sign", kind: "step" }, { id: "clerk", kind: "role" }], links: null }],
};
const shape = (id: string, more: Partial<Traced> = {}): Traced => ({ id, document, record: "new", clause: "1", quote: "The clerk signs.", ...more });

test("a lane does not keep the sentence of a deleted step used", () => {
  const lane = shape("clerk", { nodeType: "BusinessRole" });
  expect(usageOf(record, [lane, shape("sign")]).shapes).toEqual([["sign"], []]);
  expect(usageOf(record, [lane]).shapes).toEqual([[], []]);
});

test("a quote finds its own clause, also from an earlier import", () => {
  expect(usageOf(record, [shape("made", { clause: "2", record: "old" })]).shapes).toEqual([[], ["made"]]);
});

test("shapes of another import, and those that are gone, use nothing", () => {
  expect(usageOf(record, [shape("sign", { record: "other" }), shape("left", { gone: true })]).shapes).toEqual([[], []]);
});

test("a record that another replaces is outdated", () => {
  expect(currentRecords([{ ...record, id: "old", replaces: [] }, record])).toEqual([record]);
});

test("fields of the wrong type are ignored", () => {
  expect(originOf({ sourceDoc: 7, boardwise: "text" })).toBeNull();
  expect(originOf({ sourceDoc: document, sourcePage: "3.2", confidence: {}, boardwise: { quote: [] } })).toEqual({ document, section: "3.2", gone: false });
});
