import type { ExcalidrawElement } from "@excalidraw/excalidraw/element/types";
import { useId, useMemo, type KeyboardEvent } from "react";
import { useActions } from "../fixes/useActions";
import type { Nodes } from "../analysis/AnalysisChannel";
import { useMessages } from "../i18n";
import { Button } from "../ui/Button";

/** Each nodeType, and the kind of the nodes that an analysis reads as such. */
const TYPES = {
  WorkflowStep: "step",
  Decision: "decision",
  BusinessEntity: "document",
  Event: "event",
  Gateway: "gateway",
  Annotation: "rule",
  BusinessRole: "role",
  Decoration: null,
} as const;
const LEVELS = ["high", "medium", "low"];
/** Stands in a note's nodeId, though it is no id. */
const NO_NODE = "ANNOTATION";
const AUTOMATED_FILL = "#e3f2fd";

function stored({ customData }: ExcalidrawElement, field: string): string {
  const value: unknown = customData?.[field];
  return typeof value === "string" ? value : "";
}

/** The value that all share, or null. */
const shared = <T,>(values: T[]): T | null => (new Set(values).size === 1 ? values[0]! : null);

/** Letters choose in a list; on the canvas they would change the tool and drop the selection. */
function keepLetters(event: KeyboardEvent): void {
  if (event.key.length === 1 && !event.ctrlKey && !event.metaKey) event.stopPropagation();
}

interface Props {
  shapes: readonly ExcalidrawElement[];
  /** The latest analysis, which knows what untyped shapes were taken for. */
  model?: Nodes;
}

/** The type, confidence and automation of some shapes. Each change is one undo step. */
export function Properties({ shapes, model }: Props) {
  const { t } = useMessages();
  const { act } = useActions();
  const [typeId, levelId, nodeIdId] = [useId(), useId(), useId()];
  const readAs = useMemo(() => new Map(Object.entries(TYPES).flatMap(([type, list]) => ((list && model?.[list]) ?? []).map(({ id }) => [id, type] as const))), [model]);
  const set = (kind: string, text: string, subjects = shapes) => void act([{ kind, text, elements: subjects.map(({ id }) => id) }]);

  const typeOf = (shape: ExcalidrawElement) => stored(shape, "nodeType") || (readAs.get(shape.id) ?? "");
  const typeName = (type: string) => (Object.hasOwn(TYPES, type) ? t(`editing.type-${type}`) : type);
  const type = shared(shapes.map(typeOf));
  const typeIsChosen = type !== null && Object.hasOwn(TYPES, type) && shapes.every((shape) => stored(shape, "nodeType"));
  const otherType = type === null ? t("editing.mixed") : !type ? t("editing.unset") : Object.hasOwn(TYPES, type) ? t("editing.inferred", { type: typeName(type) }) : type;

  const levels = shapes.map((shape) => LEVELS.find((level) => level === stored(shape, "confidence")) ?? "");
  const level = shared(levels);
  const doubtful = shapes.filter((_, i) => levels[i] === "medium" || levels[i] === "low");
  const steps = shapes.filter((shape) => typeOf(shape) === "WorkflowStep");
  const automated = shared(steps.map(({ backgroundColor }) => backgroundColor.toLowerCase() === AUTOMATED_FILL));
  const nodeId = shared(shapes.map((shape) => stored(shape, "nodeId")));

  return (
    <div className="inspector-fields" onKeyDown={keepLetters}>
      <label htmlFor={typeId}>{t("editing.type")}</label>
      <div className="inspector-type">
        <select id={typeId} className="editing-select" value={typeIsChosen ? type : ""} onChange={({ target }) => set("set-type", target.value)}>
          {!typeIsChosen && (
            <option value="" disabled>
              {otherType}
            </option>
          )}
          {Object.keys(TYPES).map((option) => (
            <option key={option} value={option}>
              {typeName(option)}
            </option>
          ))}
        </select>
      </div>

      <label htmlFor={levelId}>{t("editing.confidence")}</label>
      <div className="inspector-level" data-level={level || undefined}>
        <select id={levelId} className="editing-select" value={level ?? ""} onChange={({ target }) => set("set-confidence", target.value)}>
          {!level && (
            <option value="" disabled>
              {t(level === null ? "editing.mixed" : "editing.unset")}
            </option>
          )}
          {LEVELS.map((option) => (
            <option key={option} value={option}>
              {t(`editing.confidence-${option}`)}
            </option>
          ))}
        </select>
      </div>

      {nodeId && nodeId !== NO_NODE && (
        <>
          <label htmlFor={nodeIdId}>{t("page-graph.node-id")}</label>
          <output id={nodeIdId} className="inspector-id">
            {nodeId}
          </output>
        </>
      )}

      <div className="inspector-actions">
        {steps.length > 0 && (
          <label className="panel-option">
            <input
              type="checkbox"
              ref={(input) => void (input && (input.indeterminate = automated === null))}
              checked={automated === true}
              onChange={({ target }) => set("set-automated", String(target.checked), steps)}
            />
            {t("editing.automated")}
          </label>
        )}
        {doubtful.length > 0 && (
          <Button icon="check" onClick={() => set("set-confidence", "high", doubtful)}>
            {t("editing.confirm")}
          </Button>
        )}
      </div>
    </div>
  );
}
