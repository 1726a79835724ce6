import { Fragment, memo, type CSSProperties, type ReactNode } from "react";
import { useMessages } from "../i18n";
import { Icon } from "../ui/Icon";
import type { Passage, Piece } from "./passages";

export type Mark = "used" | "duty" | "unused";

/** A table whose rows hold more characters than this is too wide for the panel, and is shown row by row. */
const WIDEST_ROW = 44;

interface Props {
  passage: Passage;
  /** The marks of the passage's sentences, joined by spaces so that an unchanged passage is not drawn again. */
  marks: string;
  /** The chosen sentence and the one being made a step, if they are in this passage. */
  active?: number;
  making?: number;
}

/** One block of the document. Clicks and keys are handled above, by `data-sentence` and `data-make`. */
export const PassageView = memo(function PassageView({ passage: { block, cells, sentences }, marks, active, making }: Props) {
  const markOf = new Map(marks.split(" ").map((mark, i) => [sentences[i], mark as Mark]));
  const content = cells.map((pieces) =>
    pieces.map((piece, i) =>
      piece.sentence === undefined ? (
        <Fragment key={i}>{piece.text}</Fragment>
      ) : (
        <Sentence key={i} piece={piece} mark={markOf.get(piece.sentence) ?? "unused"} active={piece.sentence === active} making={piece.sentence === making} />
      ),
    ),
  );
  const level = Math.max(block.level ?? 1, 1);

  if (block.rows) return <Table rows={block.rows} cells={cells} content={content} />;
  if (block.kind === "heading") {
    return (
      <div className="source-heading" role="heading" aria-level={Math.min(level + 2, 6)}>
        {block.number && `${block.number} `}
        {content[0]}
      </div>
    );
  }
  if (block.kind !== "item" && !block.number) return <p>{content[0]}</p>;
  return (
    <p className="source-item" style={{ "--depth": Math.min(level - 1, 4) } as CSSProperties}>
      <span className="bw-muted">{block.number ? block.number + (block.number.includes(".") ? "" : ".") : "•"}</span>
      <span>{content[0]}</span>
    </p>
  );
});

function Table({ rows, cells, content }: { rows: string[][]; cells: Piece[][]; content: ReactNode[] }) {
  const [header = []] = rows;
  const stacked = header.length > 2 && rows.some((row) => row.join("").length > WIDEST_ROW);
  // Row by row, a header's names go beside each value instead.
  const named = stacked && rows.length > 1 && header.every((name, c) => name.length <= WIDEST_ROW && cells[c]?.every(({ sentence }) => sentence === undefined));
  return (
    <table data-stacked={stacked}>
      <tbody>
        {rows.map((row, r) => (
          <tr key={r} hidden={named && r === 0}>
            {row.map((_, c) => (
              <td key={c} data-label={named && header[c] ? header[c] : undefined}>
                {content[r * header.length + c]}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function Sentence({ piece, mark, active, making }: { piece: Piece; mark: Mark; active: boolean; making: boolean }) {
  const { t } = useMessages();
  const control = piece.first && { role: "button", tabIndex: active ? 0 : -1, "aria-description": t(`source.mark-${mark}`) };
  return (
    <>
      <span className="source-sentence" data-sentence={piece.sentence} data-mark={mark} aria-current={active} {...control}>
        {piece.text}
      </span>
      {piece.last && mark !== "used" && (mark === "duty" || active) && (
        <button type="button" className="source-make" data-make={piece.sentence} tabIndex={active ? 0 : -1} aria-busy={making}>
          <Icon name="plus" />
          {t("source.make-step")}
        </button>
      )}
    </>
  );
}
