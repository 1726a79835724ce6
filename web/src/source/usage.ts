import type { ProcessSource, SourceRecord, SourceSentence } from "../worker/protocol";
import type { Origin, Traced } from "./origin";

const SAID_KINDS = new Set(["step", "decision", "rule"]);
const SUPPORTING_TYPES = new Set(["BusinessRole", "BusinessEntity", "Event", "Gateway"]);

/** Which shapes on the board stand for which sentences. */
interface Usage {
  /** For each sentence, the shapes that make it used. */
  shapes: string[][];
  /** For each shape, its sentence. */
  sentenceOf: Map<string, number>;
}

/** Whether this came from the record's import, or from one that it updated. */
export function belongsTo(record: SourceRecord, origin: Origin): boolean {
  if (!origin.record) return origin.document === record.document;
  return origin.record === record.id || (record.replaces ?? []).includes(origin.record);
}

/** The records that no other has updated, each once. */
export function currentRecords(records: readonly SourceRecord[]): SourceRecord[] {
  const outdated = new Set(records.flatMap(({ id, replaces }) => (replaces ?? []).filter((other) => other !== id)));
  return records.filter(({ id }) => !outdated.has(id));
}

/** Returns a search for the sentences that a place quotes. Where words repeat, the clause and section decide. */
export function quoteFinder(sentences: readonly SourceSentence[]): (place: ProcessSource) => number[] {
  const byQuote = group(sentences.map(({ source }, i) => [source.quote ?? "", i]));
  return ({ quote, clause, section }) => {
    const all = (quote && byQuote.get(quote)) || [];
    const inPlace = all.filter((i) => sentences[i]?.source.clause === clause && sentences[i]?.source.section === section);
    return inPlace.length > 0 ? inPlace : all;
  };
}

export function usageOf(record: SourceRecord, board: readonly Traced[]): Usage {
  const sentences = record.sentences ?? [];
  const quoted = quoteFinder(sentences);
  const madeFrom = group(sentences.flatMap(({ elements }, i) => (elements ?? []).map((id): [string, number] => [id, i])));
  const said = new Set((record.processes ?? []).flatMap(({ nodes }) => (nodes ?? []).filter(({ kind }) => SAID_KINDS.has(kind)).map(({ id }) => id)));
  // A lane or a document outlives the step that first named it, and must not keep that sentence used.
  const needsMore = sentences.map(({ duty, elements }) => duty === true || (elements ?? []).some((id) => said.has(id)));
  const usage: Usage = { shapes: sentences.map(() => []), sentenceOf: new Map() };

  for (const shape of board) {
    if (shape.gone || !belongsTo(record, shape)) continue;
    const [sources, quotes] = [madeFrom.get(shape.id) ?? [], quoted(shape)];
    const own = quotes.find((i) => sources.includes(i)) ?? quotes.find((i) => usage.shapes[i]?.length === 0) ?? quotes[0] ?? sources[0];
    if (own === undefined) continue;
    usage.sentenceOf.set(shape.id, own);
    for (const i of new Set([own, ...sources])) {
      if (!needsMore[i] || !SUPPORTING_TYPES.has(shape.nodeType ?? "")) usage.shapes[i]?.push(shape.id);
    }
  }
  return usage;
}

function group(pairs: [string, number][]): Map<string, number[]> {
  const groups = new Map<string, number[]>();
  for (const [key, value] of pairs) {
    const values = groups.get(key);
    if (values) values.push(value);
    else groups.set(key, [value]);
  }
  return groups;
}
