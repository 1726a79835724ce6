import { useEffect, useMemo, useRef, type KeyboardEvent, type MouseEvent } from "react";
import { useMessages } from "../i18n";
import type { SourceRecord } from "../worker/protocol";
import { passagesOf } from "./passages";
import { PassageView, type Mark } from "./PassageView";

/** The chosen sentence. Each new value is scrolled to. */
export interface Cursor {
  sentence: number;
  focus?: boolean;
}

interface Props {
  record: SourceRecord;
  marks: readonly Mark[];
  cursor?: Cursor;
  making?: number;
  onMove: (cursor: Cursor) => void;
  onOpen: (sentence: number) => void;
  onMake: (sentence: number) => void;
}

const SENTENCES = "[data-sentence][role]";

/** The document's text: one stop for Tab, with the arrow keys going from sentence to sentence. */
export function DocumentView({ record, marks, cursor, making, onMove, onOpen, onMake }: Props) {
  const { t } = useMessages();
  const passages = useMemo(() => passagesOf(record), [record]);
  const view = useRef<HTMLDivElement>(null);

  useEffect(() => {
    const sentence = cursor && view.current?.querySelector<HTMLElement>(`[data-sentence="${cursor.sentence}"]`);
    if (!sentence || !view.current) return;
    const [box, frame] = [sentence.getBoundingClientRect(), view.current.getBoundingClientRect()];
    if (box.top < frame.top || box.bottom > frame.bottom - 32) view.current.scrollTop += box.top - frame.top - frame.height / 3;
    if (cursor.focus) sentence.focus({ preventScroll: true });
  }, [cursor]);

  const click = ({ target }: MouseEvent) => {
    const { make, sentence } = (target as Element).closest<HTMLElement>("[data-make], [data-sentence]")?.dataset ?? {};
    if (make) onMake(Number(make));
    // A drag that selects words to copy ends in a click too.
    else if (sentence && getSelection()?.isCollapsed !== false) onOpen(Number(sentence));
  };

  const press = (event: KeyboardEvent) => {
    const { sentence } = (event.target as HTMLElement).dataset;
    if (sentence && (event.key === "Enter" || event.key === " ")) {
      event.preventDefault();
      onOpen(Number(sentence));
      return;
    }
    const all = [...event.currentTarget.querySelectorAll<HTMLElement>(SENTENCES)].map(({ dataset }) => Number(dataset.sentence));
    const at = all.indexOf(cursor?.sentence ?? -1);
    const next = all[{ ArrowDown: at + 1, ArrowUp: at - 1, Home: 0, End: all.length - 1 }[event.key] ?? -1];
    if (next === undefined) return;
    event.preventDefault();
    onMove({ sentence: next, focus: true });
  };

  const within = (block: number, sentence?: number) => (record.sentences?.[sentence ?? -1]?.block === block ? sentence : undefined);
  return (
    <div ref={view} className="panel-body source-text" role="group" aria-label={t("source.text")} tabIndex={cursor ? -1 : 0} onClick={click} onKeyDown={press}>
      {passages.map((passage, i) => (
        <div key={i}>
          {passage.block.page !== passages[i - 1]?.block.page && passage.block.page && (
            <div className="source-page bw-muted">{t("workbench.page", { page: passage.block.page })}</div>
          )}
          <PassageView
            passage={passage}
            marks={passage.sentences.map((sentence) => marks[sentence]).join(" ")}
            active={within(i, cursor?.sentence)}
            making={within(i, making)}
          />
        </div>
      ))}
    </div>
  );
}
