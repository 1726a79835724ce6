import { useCallback, useState } from "react";
import { explain } from "../api";

/** Runs actions that can fail, for a dialog that shows the failure in place. `attempt` reports success. */
export function useAttempt() {
  const [error, setError] = useState<string | null>(null);
  const [busy, setBusy] = useState(false);
  const attempt = useCallback(async (action: () => Promise<unknown>): Promise<boolean> => {
    setError(null);
    setBusy(true);
    try {
      await action();
      return true;
    } catch (failure) {
      setError(explain(failure));
      return false;
    } finally {
      setBusy(false);
    }
  }, []);
  return { attempt, busy, error };
}
