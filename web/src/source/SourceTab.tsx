import type { ExcalidrawImperativeAPI } from "@excalidraw/excalidraw/types";
import { useEffect, useMemo, useState } from "react";
import { useSelection } from "../analysis/useSelection";
import { useBoard } from "../boards/BoardContext";
import { useMessages } from "../i18n";
import { useImport } from "../import/useImport";
import { useLatest } from "../panel/useLatest";
import { select } from "../panel/viewport";
import { Button } from "../ui/Button";
import { Icon } from "../ui/Icon";
import { timestamp } from "../worker/clock";
import { explainFailure } from "../worker/failure";
import type { SourceRecord } from "../worker/protocol";
import { Coverage } from "./Coverage";
import { DocumentView, type Cursor } from "./DocumentView";
import { makeStep } from "./makeStep";
import type { Origin } from "./origin";
import type { Mark } from "./PassageView";
import "./source.css";
import { belongsTo, quoteFinder, usageOf } from "./usage";
import { useRecords } from "./useRecords";
import { useTraced } from "./useTraced";

interface Props {
  editor: ExcalidrawImperativeAPI;
  /** A sentence that another part of the page asks to see. */
  wanted: Origin | null;
  onShown: () => void;
}

export function SourceTab({ editor, wanted, onShown }: Props) {
  const { t, lang } = useMessages();
  const { notify, settings } = useBoard();
  const board = useTraced(editor);
  const selection = useSelection(editor);
  const { records, loading, retry } = useRecords(board);
  const [view, setView] = useState<{ record?: string; cursor?: Cursor }>({});
  const [making, setMaking] = useState<number>();

  const usages = useMemo(() => new Map(records.map((record) => [record.id, usageOf(record, board)])), [records, board]);
  const record = records.find(({ id }) => id === view.record) ?? records.at(-1);
  const cursor = record?.id === view.record ? view.cursor : undefined;
  const shapes = usages.get(record?.id ?? "")?.shapes ?? [];

  const latest = useLatest({ usages, chosen: shapes[cursor?.sentence ?? -1] });
  useEffect(() => {
    const { usages, chosen } = latest.current;
    // A shape may come from several sentences: the one that was clicked stays.
    if (chosen?.some((id) => selection.has(id))) return;
    for (const [record, { sentenceOf }] of usages) {
      const [sentence] = [...selection].flatMap((id) => sentenceOf.get(id) ?? []).sort((a, b) => a - b);
      if (sentence !== undefined) setView({ record, cursor: { sentence } });
    }
  }, [selection, records, latest]);

  useEffect(() => {
    if (!wanted || loading) return;
    onShown();
    const holder = records.findLast((candidate) => belongsTo(candidate, wanted));
    const quoted = quoteFinder(holder?.sentences ?? [])(wanted);
    const selected = [...selection].map((id) => usages.get(holder?.id ?? "")?.sentenceOf.get(id));
    const sentence = quoted.find((i) => selected.includes(i)) ?? quoted[0];
    if (sentence !== undefined) setView({ record: holder?.id, cursor: { sentence, focus: true } });
    else if (records.length > 0) notify(t(holder ? "source.not-in-text" : "source.not-kept", { document: wanted.document }));
  }, [wanted, loading, records, selection, usages, onShown, notify, t]);

  if (!record && loading) return <p className="panel-body panel-empty bw-muted">{t("source.loading")}</p>;
  if (!record) return <NoRecord quoted={board.find(({ quote }) => quote)} onRetry={retry} />;

  const marks = (record.sentences ?? []).map(({ duty }, i): Mark => (shapes[i]?.length ? "used" : duty ? "duty" : "unused"));
  const move = (next: Cursor) => setView({ record: record.id, cursor: next });
  const open = (sentence: number) => {
    move({ sentence, focus: true });
    if (shapes[sentence]?.length) void select(editor, ...shapes[sentence]);
  };
  const make = (sentence: number) => {
    if (making !== undefined) return;
    move({ sentence, focus: true });
    setMaking(sentence);
    makeStep(editor, record, sentence, timestamp(new Date(), settings?.timezone), lang)
      .catch((error: unknown) => notify(explainFailure(error, t), "error"))
      .finally(() => setMaking(undefined));
  };

  return (
    <>
      <div className="source-header">
        <Chooser records={records} chosen={record} onChoose={(id) => setView({ record: id })} />
        <Coverage marks={marks} at={cursor?.sentence} onMove={(sentence) => move({ sentence })} />
      </div>
      <DocumentView key={record.id} record={record} marks={marks} cursor={cursor} making={making} onMove={move} onOpen={open} onMake={make} />
    </>
  );
}

function Chooser({ records, chosen, onChoose }: { records: SourceRecord[]; chosen: SourceRecord; onChoose: (id: string) => void }) {
  const { t } = useMessages();
  const names = records.map(({ document, section }) => (section ? `${document} · ${section}` : document));
  if (records.length === 1) {
    return (
      <h2 title={names[0]}>
        <Icon name="document" />
        <span>{names[0]}</span>
      </h2>
    );
  }
  return (
    <select className="bw-input" aria-label={t("source.document")} value={chosen.id} onChange={({ target }) => onChoose(target.value)}>
      {records.map(({ id }, i) => {
        const namesakes = names.slice(0, i).filter((name) => name === names[i]).length;
        return (
          <option key={id} value={id}>
            {names[i]}
            {namesakes > 0 && ` (${namesakes + 1})`}
          </option>
        );
      })}
    </select>
  );
}

function NoRecord({ quoted, onRetry }: { quoted?: Origin; onRetry: () => void }) {
  const { t } = useMessages();
  const { pickDocument } = useImport();
  return (
    <div className="panel-body panel-empty">
      <h2>{t(quoted ? "source.no-text" : "source.none")}</h2>
      <p className="bw-muted">{quoted ? t("source.not-kept", { document: quoted.document }) : t("source.none-hint")}</p>
      <Button icon="document" onClick={pickDocument}>
        {t("workbench.pick")}
      </Button>
      {quoted?.record && (
        <Button variant="quiet" onClick={onRetry}>
          {t("source.retry")}
        </Button>
      )}
    </div>
  );
}
