import { useMessages } from "../i18n";
import { Button } from "../ui/Button";
import type { Keeping } from "./ReviewKeeper";

/** Says so when the last answers are not on disk. */
export function KeepingNote({ keeping, onRetry }: { keeping?: Keeping; onRetry: () => void }) {
  const { t } = useMessages();
  return (
    <div role="status">
      {keeping?.kind === "waiting" && <p className="panel-note review-note">{t("page-review.waiting")}</p>}
      {keeping?.kind === "failed" && (
        <div className="panel-note review-note">
          <p className="bw-error">{t("page-review.not-stored", { cause: keeping.cause })}</p>
          <Button onClick={onRetry}>{t("page-review.retry")}</Button>
        </div>
      )}
    </div>
  );
}

export function Conflict({ busy, onSettle }: { busy: boolean; onSettle: (keep: "both" | "stored") => void }) {
  const { t } = useMessages();
  return (
    <div className="panel-summary" role="alert">
      <h3>{t("page-review.conflict")}</h3>
      <p>{t("page-review.conflict-hint")}</p>
      <Button variant="primary" disabled={busy} autoFocus onClick={() => onSettle("both")}>
        {t("page-review.keep-both")}
      </Button>
      <Button disabled={busy} onClick={() => onSettle("stored")}>
        {t("page-review.keep-stored")}
      </Button>
    </div>
  );
}
