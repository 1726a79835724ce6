import { explain, proxy } from "../api";
import { useBoard } from "../boards/BoardContext";
import { useMessages } from "../i18n";
import { Button, IconButton } from "../ui/Button";
import { download } from "../ui/download";

/** Copies or downloads a Markdown report. An analysis can also be saved beside its board. */
export function ReportActions({ kind, markdown }: { kind: "analysis" | "import"; markdown: string }) {
  const { name, notify } = useBoard();
  const { t } = useMessages();

  const copy = async () => {
    try {
      await navigator.clipboard.writeText(markdown);
      notify(t("workbench.copied"), "success");
    } catch {
      notify(t("workbench.not-copied"), "error");
    }
  };
  const save = async (board: string) => {
    try {
      notify(t("workbench.report-saved", await proxy.saveReport(board, markdown)), "success");
    } catch (error) {
      notify(explain(error), "error");
    }
  };

  return (
    <footer className="panel-footer" role="group" aria-label={t("workbench.report")}>
      <span className="bw-muted" aria-hidden="true">
        {t("workbench.report")}
      </span>
      <IconButton icon="copy" label={t("workbench.copy")} onClick={() => void copy()} />
      <IconButton icon="download" label={t("workbench.download")} onClick={() => download(`${name ?? "board"}-${kind}.md`, markdown, "text/markdown")} />
      {kind === "analysis" && name !== null && (
        <Button variant="quiet" onClick={() => void save(name)}>
          {t("workbench.save")}
        </Button>
      )}
    </footer>
  );
}
