import type { DocumentBlock, SourceRecord } from "../worker/protocol";

/** A run of the document's text. A sentence that spans table cells has a piece in each. */
export interface Piece {
  text: string;
  sentence?: number;
  first?: boolean;
  last?: boolean;
}

/** A block cut at its sentences. */
export interface Passage {
  block: DocumentBlock;
  /** A table's cells, row after row; any other block has one. */
  cells: Piece[][];
  sentences: number[];
}

interface Span {
  sentence: number;
  from: number;
  to: number;
}

const CELL_END = "\0";
const LETTER = /[\p{L}\p{N}]/gu;
const OPENING = /[\p{Ps}\p{Pi}"'$€£№§]/u;
const CLOSING = /[^\p{L}\p{N}\p{Ps}\s\0]/u;

export function passagesOf({ blocks, sentences }: SourceRecord): Passage[] {
  const passages = (blocks ?? []).map((block): Passage => ({ block, cells: [], sentences: [] }));
  sentences?.forEach(({ block }, i) => passages[block]?.sentences.push(i));
  for (const passage of passages) {
    const rows = passage.block.rows ?? [[passage.block.text ?? ""]];
    passage.cells = cut(rows, passage.sentences.map((i) => [i, sentences?.[i]?.source.quote ?? ""]));
  }
  return passages;
}

/** A quote may differ from its block in spaces and punctuation, as a row's does, so letters alone are compared. */
function cut(rows: string[][], quotes: [number, string][]): Piece[][] {
  const text = rows.flat().join(CELL_END);
  const places: number[] = [];
  let letters = "";
  for (const { 0: letter, index } of text.matchAll(LETTER)) {
    letters += letter;
    for (let unit = 0; unit < letter.length; unit++) places.push(index + unit);
  }

  const taken = new Uint8Array(letters.length);
  const free = (wanted: string, start: number) => {
    let at = letters.indexOf(wanted, start);
    while (at >= 0 && taken.subarray(at, at + wanted.length).includes(1)) at = letters.indexOf(wanted, at + 1);
    return at;
  };
  const spans: Span[] = [];
  const strays = new Map<number, Piece[]>();
  let cursor = 0;
  for (const [sentence, quote] of quotes) {
    const wanted = quote.match(LETTER)?.join("") ?? "";
    const ahead = wanted ? free(wanted, cursor) : -1;
    const at = ahead < 0 && wanted ? free(wanted, 0) : ahead;
    if (at < 0) {
      // A sentence that the reader reworded is shown after the one before it, so that none is lost.
      const after = spans.at(-1)?.sentence ?? -1;
      strays.set(after, [...(strays.get(after) ?? []), { text: " " }, { text: quote, sentence, first: true, last: true }]);
      continue;
    }
    cursor = at + wanted.length;
    taken.fill(1, at, cursor);
    spans.push({ sentence, from: places[at] ?? 0, to: (places[cursor - 1] ?? 0) + 1 });
  }
  return piecesOf(text, spans.sort((a, b) => a.from - b.from), strays);
}

function piecesOf(text: string, spans: Span[], strays: Map<number, Piece[]>): Piece[][] {
  const cells: Piece[][] = [[]];
  const add = (run: string, sentence?: number) =>
    run.split(CELL_END).forEach((part, i, parts) => {
      if (i > 0) cells.push([]);
      if (part) cells.at(-1)?.push(sentence === undefined ? { text: part } : { text: part, sentence, first: i === 0, last: i === parts.length - 1 });
    });
  let done = 0;
  for (const span of spans) {
    let { from, to } = span;
    while (from > done && OPENING.test(text.charAt(from - 1))) from--;
    while (CLOSING.test(text.charAt(to))) to++;
    add(text.slice(done, from));
    add(text.slice(from, to), span.sentence);
    cells.at(-1)?.push(...(strays.get(span.sentence) ?? []));
    done = to;
  }
  add(text.slice(done));
  cells.at(-1)?.push(...(strays.get(-1) ?? []));
  return cells;
}
