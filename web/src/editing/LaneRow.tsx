import { useEffect, useRef, useState, type KeyboardEvent } from "react";
import { useActions } from "../fixes/useActions";
import { useMessages } from "../i18n";
import { Button, IconButton } from "../ui/Button";
import { Icon } from "../ui/Icon";
import type { Diagram, Lane } from "./diagrams";

const ARROWS = { up: "M12 19V5m-6 6 6-6 6 6", down: "M12 5v14m-6-6 6 6 6-6", left: "M19 12H5m6-6-6 6 6 6", right: "M5 12h14m-6-6 6 6-6 6" };

interface Props {
  lane: Lane;
  diagram: Diagram;
  /** Its name is to be typed now. */
  wanted: boolean;
  isOccupied(): boolean;
  onRemoved(): void;
}

export function LaneRow({ lane, diagram: { lanes, columns }, wanted, isOccupied, onRemoved }: Props) {
  const { t } = useMessages();
  const { act } = useActions();
  const field = useRef<HTMLInputElement>(null);
  const [draft, setDraft] = useState<string | null>(null);
  const sent = useRef<string | null>(null);
  // While a removal is being confirmed: the lane that takes the steps, or "" for none.
  const [heir, setHeir] = useState<string | null>(null);
  const index = lanes.indexOf(lane);
  const name = lane.name || t("editing.unnamed");
  const elements = [lane.id];

  useEffect(() => {
    if (!wanted) return;
    field.current?.focus();
    field.current?.select();
  }, [wanted]);

  const rename = async () => {
    if (draft === null || draft === sent.current) return;
    sent.current = draft;
    const text = draft.trim();
    if (text && text !== lane.name) await act([{ kind: "set-label", elements, text }]);
    sent.current = null;
    setDraft((now) => (now === draft ? null : now));
  };
  const onNameKey = (event: KeyboardEvent) => {
    if (event.key === "Enter" && !event.nativeEvent.isComposing) void rename();
    if (event.key === "Escape" && draft !== null) {
      event.preventDefault();
      setDraft(null);
    }
  };
  const remove = async (target?: string) => {
    if (await act([{ kind: "remove-lane", elements, target }])) onRemoved();
  };

  const mover = (text: "up" | "down", possible: boolean) => {
    const way = !columns ? text : text === "up" ? "left" : "right";
    const label = t(`editing.move-${way}`, { name });
    // Not `disabled`, which would drop the focus when the lane reaches the end.
    return (
      <Button
        variant="quiet"
        className="bw-button--icon"
        aria-label={label}
        title={label}
        aria-disabled={!possible}
        onClick={() => void (possible && act([{ kind: "move-lane", elements, text }]))}
      >
        <Icon path={ARROWS[way]} />
      </Button>
    );
  };

  return (
    <li>
      <input
        ref={field}
        className="bw-input"
        aria-label={t("editing.lane-name", { number: index + 1 })}
        placeholder={t("editing.unnamed")}
        value={draft ?? lane.name}
        onChange={({ target }) => setDraft(target.value)}
        onBlur={() => void rename()}
        onKeyDown={onNameKey}
      />
      {mover("up", index > 0)}
      {mover("down", index < lanes.length - 1)}
      <IconButton icon="trash" label={t("editing.remove-lane", { name })} onClick={() => (isOccupied() ? setHeir("") : void remove())} />
      {heir !== null && (
        <div className="lanes-removal">
          <label>
            {t("editing.move-to")}
            <select className="editing-select" autoFocus value={heir} onChange={({ target }) => setHeir(target.value)}>
              <option value="">{t("editing.no-lane")}</option>
              {lanes
                .filter((other) => other !== lane)
                .map((other) => (
                  <option key={other.id} value={other.id}>
                    {other.name || t("editing.unnamed")}
                  </option>
                ))}
            </select>
          </label>
          <Button variant="primary" onClick={() => void remove(heir || undefined)}>
            {t("editing.remove")}
          </Button>
          <Button
            onClick={() => {
              setHeir(null);
              field.current?.focus();
            }}
          >
            {t("page.cancel")}
          </Button>
        </div>
      )}
    </li>
  );
}
