import { useCallback, useEffect, useState } from "react";
import { explain, isOffline, proxy, type Version } from "../api";
import { useBoard } from "../boards/BoardContext";
import { useLatest } from "../panel/useLatest";

/** Saves and commands add versions without telling the page. */
const REFRESH_MS = 15_000;

/** A board's versions, newest first. They are undefined until they have been read. */
export function useVersions(board: string | null) {
  const [state, setState] = useState<{ versions?: Version[]; error?: string }>({});
  const [revision, setRevision] = useState(0);
  const refresh = useCallback(() => setRevision((count) => count + 1), []);
  useEffect(() => {
    let wanted = true;
    (board === null ? Promise.resolve([]) : proxy.versions(board)).then(
      (versions) => wanted && setState({ versions }),
      (error: unknown) => wanted && setState((known) => ({ ...known, error: explain(error) })),
    );
    const timer = setTimeout(refresh, REFRESH_MS);
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [board, revision, refresh]);
  return { ...state, refresh };
}

/** Keeps the board as each Analyze saw it, edits that are not saved yet included. */
export function useVersionAtAnalysis(analysing: boolean): void {
  const board = useLatest(useBoard());
  useEffect(() => {
    const { name, content, notify } = board.current;
    if (!analysing || name === null) return;
    proxy.keepVersion(name, content(), { reason: "analysis" }).catch((error: unknown) => {
      // The analysis itself says when the proxy is away.
      if (!isOffline(error)) notify(explain(error), "error");
    });
  }, [analysing, board]);
}
