import type { ExcalidrawImperativeAPI } from "@excalidraw/excalidraw/types";
import { Fragment, useState } from "react";
import { proxy, type Version } from "../api";
import { useBoard } from "../boards/BoardContext";
import { useMessages } from "../i18n";
import { Button } from "../ui/Button";
import { ErrorText } from "../ui/ErrorText";
import { Icon } from "../ui/Icon";
import { Comparison } from "./Comparison";
import { NameDialog } from "./NameDialog";
import "./history.css";
import { useVersions } from "./useVersions";
import { useWording } from "./useWording";

const FLAG = "M5 21V4m0 0h13l-3 4.5 3 4.5H5";

export function HistoryTab({ editor }: { editor: ExcalidrawImperativeAPI }) {
  const { name: board, content } = useBoard();
  const { t } = useMessages();
  const { versions, error, refresh } = useVersions(board);
  const [choice, setChoice] = useState<{ id: string; open: boolean }>();
  const [naming, setNaming] = useState(false);

  const chosen = versions?.find(({ id }) => choice?.open && id === choice.id);
  if (chosen && board !== null) {
    const back = () => setChoice({ id: chosen.id, open: false });
    return <Comparison key={chosen.id} editor={editor} board={board} version={chosen} onChanged={refresh} onBack={back} />;
  }

  const empty = versions?.length === 0;
  return (
    <div className={empty ? "panel-body panel-empty" : "panel-body history-versions"}>
      {empty && (
        <>
          <h2>{t("history.empty-title")}</h2>
          <p className="bw-muted">{t("history.empty")}</p>
        </>
      )}
      {!empty && <h2 className="visually-hidden">{t("workbench.tab-history")}</h2>}
      <div className="panel-summary">
        <Button variant={empty ? "primary" : "outline"} disabled={board === null} onClick={() => setNaming(true)}>
          <Icon path={FLAG} />
          {t("history.save")}
        </Button>
        {versions?.[0] && <p className="bw-muted">{t("history.hint")}</p>}
        <ErrorText>{error}</ErrorText>
      </div>
      <VersionList versions={versions ?? []} focused={choice?.id} onChoose={(id) => setChoice({ id, open: true })} />
      {naming && board !== null && (
        <NameDialog
          title={t("history.save-title")}
          onName={(name) => proxy.keepVersion(board, content(), { reason: "baseline", name }).then(refresh)}
          onClose={() => setNaming(false)}
        />
      )}
    </div>
  );
}

function VersionList({ versions, focused, onChoose }: { versions: Version[]; focused?: string; onChoose(id: string): void }) {
  const wording = useWording();
  const days = new Map<string, Version[]>();
  for (const version of versions) days.set(wording.day(version), [...(days.get(wording.day(version)) ?? []), version]);
  return [...days].map(([day, ofDay]) => (
    <Fragment key={day}>
      <h4 aria-level={3}>{day}</h4>
      <ul className="panel-list">
        {ofDay.map((version) => (
          <li key={version.id}>
            <button type="button" className="panel-row" data-baseline={version.name !== ""} autoFocus={version.id === focused} onClick={() => onChoose(version.id)}>
              {version.name ? <Icon path={FLAG} /> : <Icon name="offline" />}
              <span>{wording.title(version)}</span>
              <time className="bw-muted" dateTime={version.kept}>
                {wording.time(version)}
              </time>
            </button>
          </li>
        ))}
      </ul>
    </Fragment>
  ));
}
