import { useEffect, useSyncExternalStore, type ReactNode } from "react";
import type { Workspace } from "../boards/Workspace";
import { useMessages } from "../i18n";
import { Dialog } from "../ui/Dialog";
import { useDirectory, type Group } from "./directory";
import { Failure, Setup, Waiting } from "./notes";
import { ProcessList } from "./ProcessList";
import { SyncForm } from "./SyncForm";
import { showGraphDialog, useGraphDialog } from "./useGraphDialog";

const close = () => showGraphDialog(null);

/** "Sync with the graph" or "Open from graph", whichever was asked for. */
export function GraphDialogs({ workspace }: { workspace: Workspace }) {
  const { t } = useMessages();
  const { board, name, settings } = useSyncExternalStore(workspace.subscribe, workspace.getView);
  const shown = useGraphDialog();
  useEffect(() => close, [board]);
  if (!shown || !board) return null;

  const content = () => {
    if (settings && !settings.graph) return <Setup />;
    if (shown === "pull") return <Directory>{(groups) => <ProcessList workspace={workspace} groups={groups} onClose={close} />}</Directory>;
    if (name === null) return <p>{t("page-graph.blank")}</p>;
    return <Directory>{(groups) => <SyncForm workspace={workspace} board={board} groups={groups} onClose={close} />}</Directory>;
  };
  return (
    <Dialog key={shown} title={t(`page-graph.${shown}-title`)} onClose={close}>
      {content()}
    </Dialog>
  );
}

function Directory({ children }: { children: (groups: Group[]) => ReactNode }) {
  const { t } = useMessages();
  const { groups, error, retry } = useDirectory();
  if (error) return <Failure onRetry={retry}>{error}</Failure>;
  return groups ? children(groups) : <Waiting>{t("page-graph.reading")}</Waiting>;
}
