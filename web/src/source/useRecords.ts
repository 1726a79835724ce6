import { useEffect, useMemo, useState } from "react";
import { loadSource } from "../import/sources";
import type { SourceRecord } from "../worker/protocol";
import type { Traced } from "./origin";
import { currentRecords } from "./usage";

interface Loaded {
  key: string;
  records: SourceRecord[];
}

/** The up-to-date records of the board's documents. Those in hand stay while others load. */
export function useRecords(board: readonly Traced[]) {
  const key = useMemo(() => JSON.stringify([...new Set(board.flatMap(({ record }) => record ?? []))]), [board]);
  const [loaded, setLoaded] = useState<Loaded>({ key: "[]", records: [] });
  const [attempt, setAttempt] = useState(0);

  useEffect(() => {
    let wanted = true;
    void Promise.all((JSON.parse(key) as string[]).map(loadSource)).then((results) => {
      if (wanted) setLoaded({ key, records: currentRecords(results.flatMap((record) => record ?? [])) });
    });
    return () => {
      wanted = false;
    };
  }, [key, attempt]);

  return { records: loaded.records, loading: loaded.key !== key, retry: () => setAttempt(attempt + 1) };
}
