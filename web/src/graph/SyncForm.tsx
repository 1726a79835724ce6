import { useEffect, useMemo, useRef, useState, type FormEvent } from "react";
import { explain, hasStatus, type SyncTarget } from "../api";
import type { OpenBoard } from "../boards/OpenBoard";
import type { Workspace } from "../boards/Workspace";
import { useMessages } from "../i18n";
import { Button } from "../ui/Button";
import { notify } from "../ui/notices";
import type { Group, Named } from "./directory";
import { Failure, Waiting } from "./notes";
import { PlanView, type Consent } from "./PlanView";
import { syncBoard } from "./syncBoard";
import { Options, TargetField } from "./TargetField";
import { usePreview } from "./usePreview";

interface Props {
  workspace: Workspace;
  board: OpenBoard;
  groups: Group[];
  onClose(): void;
}

/** A process or group that the analyst has not chosen is left to the plan, which knows where the board was synced before. */
interface Choice extends Consent {
  process?: Named;
  group?: Named;
}

const NO_CONSENT: Consent = { force: false, prune: false };

const asked = (target?: Named) => (target ? target.id || target.name.trim() : "");
const planned = (target?: SyncTarget): Named => ({ id: target && !target.new ? target.id : "", name: target?.name ?? "" });

/** Where the board goes in the graph, what that would change, and the button that does it. */
export function SyncForm({ workspace, board, groups, onClose }: Props) {
  const { t } = useMessages();
  const [choice, setChoice] = useState<Choice>(NO_CONSENT);
  const [applying, setApplying] = useState(false);
  const [refusal, setRefusal] = useState<string>();
  const options = useMemo(() => {
    const { process, group, force, prune } = choice;
    return [process, group].some((target) => target && !asked(target)) ? null : { process: asked(process), group: asked(group), force, prune };
  }, [choice]);
  const { plan, error, answered, refresh } = usePreview(board, options);
  const blocked = Boolean(plan?.conflicts?.length) && !choice.force;
  const ready = plan && options && answered && !error && !blocked && !applying;

  const isOpen = useRef(true);
  useEffect(() => {
    isOpen.current = true;
    return () => void (isOpen.current = false);
  }, []);

  const choose = (change: Partial<Choice>) => {
    setChoice({ ...choice, ...change });
    setRefusal(undefined);
  };
  const apply = async (event: FormEvent) => {
    event.preventDefault();
    if (!ready) return;
    setApplying(true);
    setRefusal(undefined);
    try {
      await syncBoard(workspace, board, options, plan.digest);
      if (isOpen.current) onClose();
    } catch (failure) {
      if (!isOpen.current) return notify(t("page-graph.failed", { board: board.saver.name, cause: explain(failure) }), "error");
      const stale = hasStatus(failure, 409);
      // Consent was given to a plan that is no longer the one.
      if (stale) setChoice({ ...choice, ...NO_CONSENT });
      setRefusal(stale ? t("page-graph.stale") : explain(failure));
      setApplying(false);
    }
  };

  const planning = <Waiting>{t("page-graph.planning")}</Waiting>;
  // Before the first answer, the fields would call every process new.
  if (!plan && !error && !choice.process && !choice.group) return planning;

  const preview = () => {
    if (!options) return <p className="bw-muted">{t("page-graph.name-needed")}</p>;
    if (error) return <Failure onRetry={refresh}>{error}</Failure>;
    return plan ? <PlanView plan={plan} consent={choice} onConsent={choose} /> : planning;
  };

  return (
    <form className="bw-form graph-sync" onSubmit={(event) => void apply(event)}>
      {/* A board with no steps goes into no process. */}
      <fieldset className="graph-targets" disabled={applying} hidden={plan?.process.id === "" && !plan.process.new}>
        <TargetField
          kind="process"
          autoFocus
          value={choice.process ?? planned(plan?.process)}
          onChange={(process) => choose({ ...NO_CONSENT, process, ...(process.id && { group: undefined }) })}
        >
          {groups
            .filter(({ processes }) => processes.length > 0)
            .map(({ id, name, processes }) => (
              <optgroup key={id} label={name || t("page-graph.no-group")}>
                <Options items={processes} />
              </optgroup>
            ))}
        </TargetField>
        <TargetField kind="group" value={choice.group ?? planned(plan?.group)} onChange={(group) => choose({ ...NO_CONSENT, group })}>
          <Options items={groups.filter(({ id }) => id)} />
        </TargetField>
      </fieldset>
      {answered && plan && choice.process?.id === "" && !plan.process.new && <p className="panel-note">{t("page-graph.name-taken", { id: plan.process.id })}</p>}
      <div className="graph-plan" aria-busy={applying || (options !== null && !answered)}>
        {preview()}
      </div>
      {refusal && (
        <p className="graph-hint bw-error" role="alert">
          {refusal}
        </p>
      )}
      <div className="bw-dialog__actions">
        {applying && <Waiting>{t("page-graph.applying")}</Waiting>}
        <Button onClick={onClose}>{t(applying ? "page.close" : "page.cancel")}</Button>
        <Button type="submit" variant="primary" disabled={!ready}>
          {t("page-graph.apply")}
        </Button>
      </div>
    </form>
  );
}
