import type { ExcalidrawImperativeAPI } from "@excalidraw/excalidraw/types";
import { useEffect, useSyncExternalStore } from "react";
import { useBoard, type Board } from "../boards/BoardContext";
import { useMessages } from "../i18n";
import { explainFailure } from "../worker/failure";
import { importWorker } from "../worker/modules";
import { Files } from "./Files";
import { Conflict, KeepingNote } from "./Keeping";
import { ProgressView } from "./ProgressView";
import { PromptForm } from "./PromptForm";
import "./review.css";
import { ReviewSession } from "./ReviewSession";
import { Start } from "./Start";

export interface ReviewTabProps {
  editor: ExcalidrawImperativeAPI;
  /** Has whichever board is open now, even after this one is left. */
  page: { readonly current: Board };
}

// A session lasts as long as its canvas, so it survives a look at another tab.
const sessions = new WeakMap<ExcalidrawImperativeAPI, ReviewSession>();

function sessionOf({ editor, page }: ReviewTabProps): ReviewSession {
  const session = sessions.get(editor) ?? new ReviewSession(editor, page);
  sessions.set(editor, session);
  return session;
}

export function ReviewTab(props: ReviewTabProps) {
  const { t, lang } = useMessages();
  const { name } = useBoard();
  const session = sessionOf(props);
  const state = useSyncExternalStore(session.subscribe, session.getState);
  const { turn, keeping, failure, busy } = state;
  useEffect(() => {
    importWorker.start();
    session.arrive();
  }, [session]);
  useEffect(() => session.followSoon(), [session, lang, name]);

  const failed = failure !== undefined && (
    <p className="panel-note bw-error" role="alert">
      {explainFailure(failure, t)}
    </p>
  );
  if (!turn) return <Start session={session} state={state} failed={failed} />;

  const top = (
    <>
      <ProgressView progress={turn.progress} onLeave={() => session.leave()} />
      <KeepingNote keeping={keeping} onRetry={() => session.retry()} />
    </>
  );
  if (keeping?.kind === "conflict") {
    return (
      <div className="panel-body review" aria-busy={busy}>
        {top}
        <Conflict busy={busy} onSettle={(keep) => session.settle(keep)} />
        {failed}
      </div>
    );
  }
  return (
    <PromptForm editor={props.editor} session={session} state={state} prompt={turn.prompt} top={top} failed={failed}>
      <Files turn={turn} folder={state.folder} />
    </PromptForm>
  );
}
