import { useEffect, useState } from "react";
import { proxy } from "../api";
import { moveWithArrows } from "../boards/moveWithArrows";
import type { Workspace } from "../boards/Workspace";
import { useMessages } from "../i18n";
import { PagedList } from "../panel/Section";
import { ErrorText } from "../ui/ErrorText";
import { useAttempt } from "../ui/useAttempt";
import { timestamp } from "../worker/clock";
import { importWorker } from "../worker/modules";
import type { Group } from "./directory";
import { Waiting } from "./notes";
import { recordSynced } from "./syncBoard";

interface Props {
  workspace: Workspace;
  groups: Group[];
  onClose(): void;
}

/** The graph's processes by group. Each opens as a new board. */
export function ProcessList({ workspace, groups, onClose }: Props) {
  const { t, lang } = useMessages();
  const [query, setQuery] = useState("");
  const { attempt, busy, error } = useAttempt();
  useEffect(() => importWorker.start(), []);

  const words = query.toLowerCase().split(/\s+/);
  const found = groups
    .flatMap((group) => group.processes.map((process) => ({ ...process, group })))
    .filter(({ id, name, group }) => words.every((word) => `${id} ${name} ${group.name}`.toLowerCase().includes(word)));

  const pull = async (process: string) => {
    const view = await proxy.graphView({ processes: [process] });
    const { name, scene } = await importWorker.call("pull", () => ({ view, process, now: timestamp(new Date()) }), { lang });
    const { saver } = await workspace.create(name, scene);
    onClose();
    await recordSynced(saver);
  };
  const open = (process: string) => void (busy || attempt(() => pull(process)));

  return (
    <div className="bw-boards graph-processes" aria-busy={busy} onKeyDown={moveWithArrows}>
      <div className="bw-boards__tools">
        <input
          className="bw-input"
          autoFocus
          data-arrow-stop
          aria-label={t("page-graph.search")}
          placeholder={t("page-graph.search")}
          value={query}
          onChange={(event) => setQuery(event.target.value)}
          onKeyDown={(event) => event.key === "Enter" && found[0] && open(found[0].id)}
        />
      </div>
      <div className="bw-boards__scroll">
        {found.length === 0 && <p className="bw-boards__none bw-muted">{t(query ? "page-graph.no-match" : "page-graph.no-processes")}</p>}
        <PagedList items={found}>
          {({ id, name, group }, i) => (
            <li key={id}>
              {group !== found[i - 1]?.group && <h3 className="bw-muted">{group.name || t("page-graph.no-group")}</h3>}
              <div className="bw-boards__row">
                <button type="button" className="bw-boards__entry" data-arrow-stop onClick={() => open(id)}>
                  <strong>{name}</strong>
                  <small className="bw-muted">{id}</small>
                </button>
              </div>
            </li>
          )}
        </PagedList>
      </div>
      <ErrorText>{error}</ErrorText>
      {busy ? <Waiting>{t("page-graph.drawing")}</Waiting> : found.length > 0 && <p className="graph-hint bw-muted">{t("page-graph.pull-hint")}</p>}
    </div>
  );
}
