import JSZip from "jszip";

/** A generated manual of procedures. Each page has a heading, an introduction, numbered clauses and a table. */
export const PAGES = 50;
export const CLAUSES = 14;

const ROLES = ["storekeeper", "site manager", "accountant", "dispatcher", "quality inspector"];
const VERBS = ["checks", "registers", "approves", "forwards", "signs", "archives", "corrects"];
const THINGS = ["delivery note", "stock report", "return request", "packing list"];

const pick = (words: string[], n: number) => words[n % words.length]!;
const range = (length: number, from = 0) => Array.from({ length }, (_, i) => from + i);
const action = (n: number) => `${pick(VERBS, n)} the ${pick(THINGS, n)}`;

const pageOf = (page: number) => ({
  heading: `How the ${pick(ROLES, page)} ${action(page)}`,
  introduction: range(3, page).map((n) => `This part applies whenever the ${pick(ROLES, n)} ${action(n)}.`).join(" "),
  clauses: range(CLAUSES, page * CLAUSES).map((n) => [
    "The ",
    pick(ROLES, n),
    ` ${action(n)} within ${2 + (n % 9)} working days, compares it with the ${pick(THINGS, n + 1)} and tells the ${pick(ROLES, n + 2)} of any difference.`,
  ]),
  rows: [["Role", "Action", "Term"], ...range(5, page * 5).map((n) => [pick(ROLES, n), action(n), `${2 + (n % 9)} days`])],
});
const pages = range(PAGES, 1).map(pageOf);

/** Counts the pages whose heading was read, or none if any clause is missing. */
export function pagesIn(text: string): number {
  const clauses = pages.flatMap((page) => page.clauses).length;
  return text.match(/any\s*difference/g)?.length === clauses ? (text.match(/How\s*the/g)?.length ?? 0) : 0;
}

export async function manualPdf(): Promise<Uint8Array> {
  const sections = pages.map(
    ({ heading, introduction, clauses, rows }) =>
      `<h1>${heading}</h1><p>${introduction}</p><ol>${clauses.map(([a, role, b]) => `<li>${a}<b>${role}</b>${b}`).join("")}</ol>` +
      `<table>${rows.map((row) => `<tr><td>${row.join("<td>")}`).join("")}</table>`,
  );
  const style = `@page { size: A4; margin: 2cm } body { font: 10pt serif } h1 { font-size: 14pt; break-before: page } li { margin: 4pt 0 }
    table { border-collapse: collapse; width: 100% } td { border: 1px solid; padding: 3pt }`;
  return Uint8Array.from(atob(await window.printPdf(`<style>${style}</style>${sections.join("")}`)), (c) => c.charCodeAt(0));
}

const SCHEMAS = "http://schemas.openxmlformats.org";
const part = (root: string, content: string) => `<w:${root} xmlns:w="${SCHEMAS}/wordprocessingml/2006/main">${content}</w:${root}>`;
const run = (text: string, bold = false) =>
  `<w:r><w:rPr><w:rFonts w:ascii="Cambria"/>${bold ? "<w:b/>" : ""}<w:sz w:val="20"/></w:rPr><w:t xml:space="preserve">${text}</w:t></w:r>`;
const paragraph = (runs: string, format = "") => `<w:p><w:pPr>${format}<w:spacing w:after="80"/></w:pPr>${runs}</w:p>`;
const cell = (text: string) => `<w:tc><w:tcPr><w:tcW w:w="3000" w:type="dxa"/></w:tcPr>${paragraph(run(text))}</w:tc>`;
const numbered = (level: number) => `<w:numPr><w:ilvl w:val="${level}"/><w:numId w:val="1"/></w:numPr>`;
const level = (pattern: string, i: number) =>
  `<w:lvl w:ilvl="${i}"><w:start w:val="1"/><w:numFmt w:val="decimal"/><w:lvlText w:val="${pattern}"/></w:lvl>`;

function relationships(targets: Record<string, string>): string {
  const each = Object.entries(targets).map(
    ([kind, target]) => `<Relationship Id="${kind}" Type="${SCHEMAS}/officeDocument/2006/relationships/${kind}" Target="${target}"/>`,
  );
  return `<Relationships xmlns="${SCHEMAS}/package/2006/relationships">${each.join("")}</Relationships>`;
}

export function manualDocx(length = PAGES): Promise<Uint8Array> {
  const body = range(length, 1).map(pageOf).flatMap(({ heading, introduction, clauses, rows }) => [
    paragraph(run(heading), `<w:pStyle w:val="Heading1"/><w:pageBreakBefore/>${numbered(0)}`),
    paragraph(run(introduction)),
    ...clauses.map((clause) => paragraph(clause.map((text, i) => run(text, i === 1)).join(""), numbered(1))),
    `<w:tbl>${rows.map((row) => `<w:tr>${row.map(cell).join("")}</w:tr>`).join("")}</w:tbl>`,
  ]);
  const numbering =
    `<w:abstractNum w:abstractNumId="0">${["%1.", "%1.%2."].map(level).join("")}</w:abstractNum>` +
    `<w:num w:numId="1"><w:abstractNumId w:val="0"/></w:num>`;
  return new JSZip()
    .file("_rels/.rels", relationships({ officeDocument: "word/document.xml" }))
    .file("word/_rels/document.xml.rels", relationships({ styles: "styles.xml", numbering: "numbering.xml" }))
    .file("word/document.xml", part("document", `<w:body>${body.join("")}</w:body>`))
    .file("word/styles.xml", part("styles", `<w:style w:type="paragraph" w:styleId="Heading1"><w:name w:val="heading 1"/></w:style>`))
    .file("word/numbering.xml", part("numbering", numbering))
    .generateAsync({ type: "uint8array", compression: "DEFLATE" });
}
