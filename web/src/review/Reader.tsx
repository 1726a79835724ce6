import { useEffect, useState } from "react";
import { createPortal } from "react-dom";
import { useMessages } from "../i18n";
import { Dialog } from "../ui/Dialog";
import type { DocumentBlock, ModelFile } from "../worker/protocol";
import { readDocument } from "./readDocument";

/** Shows a file. Markdown goes through the importer's reader, so nothing in it can become markup. */
export function Reader({ file: { path, content }, onClose }: { file: ModelFile; onClose: () => void }) {
  const { lang } = useMessages();
  const [blocks, setBlocks] = useState<DocumentBlock[] | null>(path.endsWith(".md") ? [] : null);
  useEffect(() => {
    if (!path.endsWith(".md")) return;
    readDocument(path, new TextEncoder().encode(content), lang).then(
      (read) => setBlocks(read.blocks ?? null),
      () => setBlocks(null),
    );
  }, [path, content, lang]);

  return createPortal(
    <Dialog title={path} onClose={onClose}>
      <article className="review-reader" tabIndex={0} aria-label={path} data-autofocus>
        {blocks ? blocks.map((block, index) => <Block key={index} block={block} />) : <pre>{content}</pre>}
      </article>
    </Dialog>,
    document.body,
  );
}

function Block({ block: { kind, level = 1, number, text, rows = [] } }: { block: DocumentBlock }) {
  if (kind === "heading") {
    const Heading = (["h3", "h4", "h5"] as const)[level - 1] ?? "h6";
    return <Heading>{number ? `${number}. ${text ?? ""}` : text}</Heading>;
  }
  if (kind === "item") {
    return (
      <p className="review-item" data-mark={number ? `${number}.` : "•"} style={{ marginLeft: `${level * 1.5}rem` }}>
        {text}
      </p>
    );
  }
  if (kind !== "table") return <p>{text}</p>;
  return (
    <table>
      <tbody>
        {rows.map((cells, row) => (
          <tr key={row}>{cells.map((cell, column) => (row === 0 ? <th key={column}>{cell}</th> : <td key={column}>{cell}</td>))}</tr>
        ))}
      </tbody>
    </table>
  );
}
