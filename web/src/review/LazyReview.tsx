import { useEffect, useState, type ComponentType } from "react";
import { useMessages } from "../i18n";
import { Button } from "../ui/Button";
import type { ReviewTabProps } from "./ReviewTab";
import { anyWaiting } from "./waiting";

let loaded: ComponentType<ReviewTabProps> | undefined;

/** The Review tab, whose code and words are fetched when it is first opened. */
export function LazyReview(props: ReviewTabProps) {
  const { t } = useMessages();
  const [{ Tab, failed }, setOutcome] = useState({ Tab: loaded, failed: false });
  useEffect(() => {
    import("./ReviewTab").then(
      ({ ReviewTab }) => setOutcome({ Tab: (loaded = ReviewTab), failed: false }),
      () => setOutcome({ Tab: undefined, failed: true }),
    );
  }, []);
  if (Tab) return <Tab {...props} />;
  return (
    <div className="panel-body panel-empty" aria-busy={!failed}>
      {failed && <p role="alert">{t("workbench.review-not-loaded")}</p>}
      {/* A browser never asks again for a module that failed to load. */}
      {failed && <Button onClick={() => location.reload()}>{t("workbench.reload")}</Button>}
    </div>
  );
}

/** Stores the reviews that earlier visits left waiting for this folder, whether or not the tab is opened. */
export function useWaitingReviews(boardsDir: string | undefined): void {
  useEffect(() => {
    if (boardsDir === undefined || !anyWaiting()) return;
    import("./ReviewKeeper").then(({ ReviewKeeper }) => ReviewKeeper.adoptAbandoned(boardsDir)).catch(() => undefined);
  }, [boardsDir]);
}
