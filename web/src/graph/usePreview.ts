import { useEffect, useMemo, useState } from "react";
import { explain, type SyncOptions, type SyncPlan } from "../api";
import type { OpenBoard } from "../boards/OpenBoard";
import { previewSync } from "./syncBoard";

/** Spares the graph a plan for each letter of a name. */
const PAUSE_MS = 200;

/** The plan for some options, or for none while they are incomplete. The last plan stays while the next is worked out. */
export function usePreview(board: OpenBoard, options: SyncOptions | null) {
  const [revision, setRevision] = useState(0);
  const question = useMemo(() => ({ options, revision }), [options, revision]);
  const [answer, setAnswer] = useState<{ to?: object; plan?: SyncPlan; error?: string }>({});

  useEffect(() => {
    let wanted = true;
    const ask = (asked: SyncOptions) =>
      previewSync(board, asked).then(
        (plan) => wanted && setAnswer({ to: question, plan }),
        (error: unknown) => wanted && setAnswer(({ plan }) => ({ to: question, plan, error: explain(error) })),
      );
    const timer = setTimeout(() => question.options && void ask(question.options), PAUSE_MS);
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [board, question]);

  const answered = answer.to === question;
  return { plan: answer.plan, error: answered ? answer.error : undefined, answered, refresh: () => setRevision((count) => count + 1) };
}
