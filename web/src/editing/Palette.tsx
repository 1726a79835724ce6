import { useRef, useState, type KeyboardEvent } from "react";
import { useBoard } from "../boards/BoardContext";
import { useMessages } from "../i18n";
import { Button } from "../ui/Button";
import { Icon } from "../ui/Icon";
import { useAdd, type Addition } from "./useAdd";
import { showLanes } from "./useLanesDialog";

const ICONS: Record<Addition, string> = {
  step: "M5 6h14a2 2 0 0 1 2 2v8a2 2 0 0 1-2 2H5a2 2 0 0 1-2-2V8a2 2 0 0 1 2-2z",
  automated: "M13 3 5 13.5h6L10.5 21 19 10h-6z",
  decision: "m12 3 9 9-9 9-9-9z",
  document: "M14 3H6v18h13V8zM14 3v5h5",
  rule: "M6 21V4h13l-3 4.5 3 4.5H6",
  lane: "M3 7h18v10H3zM8 7v10",
};

export const LANES_ICON = "M3 4h18v16H3zM3 12h18M8 4v16";

/** A menu that adds typed elements to the process. */
export function Palette() {
  const { api } = useBoard();
  const { t } = useMessages();
  const add = useAdd();
  const [open, setOpen] = useState(false);
  const root = useRef<HTMLDivElement>(null);

  const close = () => {
    root.current?.querySelector("button")?.focus();
    setOpen(false);
  };
  const onMenuKey = (event: KeyboardEvent) => {
    const items = [...event.currentTarget.querySelectorAll("button")];
    const at = items.findIndex((item) => item === document.activeElement);
    const next = { ArrowDown: at + 1, ArrowUp: at - 1, Home: 0, End: -1 }[event.key];
    if (next !== undefined) items.at(next % items.length)?.focus();
    if (event.key === "Escape") close();
    event.stopPropagation();
  };
  const item = (key: string, icon: string, label: string, run: () => void) => (
    <button
      key={key}
      type="button"
      role="menuitem"
      data-item={key}
      tabIndex={-1}
      autoFocus={key === "step"}
      // Safari does not focus a pressed button, and the menu would close before the click.
      onMouseDown={(event) => event.preventDefault()}
      onMouseMove={({ currentTarget }) => currentTarget.focus()}
      onClick={() => {
        close();
        run();
      }}
    >
      <Icon path={icon} />
      {label}
    </button>
  );

  return (
    <div ref={root} className="palette" onBlur={({ currentTarget, relatedTarget }) => currentTarget.contains(relatedTarget) || setOpen(false)}>
      <Button icon="plus" aria-label={t("editing.add")} title={t("editing.add")} aria-haspopup="menu" aria-expanded={open} disabled={!api} onClick={() => setOpen(!open)} />
      {open && (
        <div role="menu" aria-label={t("editing.add")} onKeyDown={onMenuKey}>
          {(Object.keys(ICONS) as Addition[]).map((what) => item(what, ICONS[what], t(`editing.add-${what}`), () => void add(what)))}
          <hr />
          {item("lanes", LANES_ICON, t("editing.edit-lanes"), () => showLanes())}
        </div>
      )}
    </div>
  );
}
