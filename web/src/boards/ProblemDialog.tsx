import { useMessages } from "../i18n";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";

export function ProblemDialog({ problem, onShowBoards, onClose }: { problem: string; onShowBoards(): void; onClose(): void }) {
  const { t } = useMessages();
  const showBoards = () => {
    onClose();
    onShowBoards();
  };
  return (
    <Dialog title={t("page.cannot-open")} onClose={onClose}>
      <p>{problem}</p>
      <div className="bw-dialog__actions">
        <Button variant="primary" data-autofocus onClick={showBoards}>
          {t("page.choose-another")}
        </Button>
      </div>
    </Dialog>
  );
}
