import { useId, useLayoutEffect, useRef, type ReactNode } from "react";
import { useMessages } from "../i18n";
import { IconButton } from "./Button";
import { focusCanvas } from "./focus";
import { useTheme } from "./preferences";

interface DialogProps {
  title: string;
  onClose(): void;
  children: ReactNode;
}

/** A modal dialog that can be rendered anywhere. Focus starts on the child marked `data-autofocus`. */
export function Dialog({ title, onClose, children }: DialogProps) {
  const { t } = useMessages();
  const theme = useTheme();
  const titleId = useId();
  const ref = useRef<HTMLDialogElement>(null);

  useLayoutEffect(() => {
    const dialog = ref.current!;
    dialog.showModal();
    dialog.querySelector<HTMLElement>("[data-autofocus]")?.focus();
    return () => {
      dialog.close();
      // The opener may be gone, like an item of a closed menu; the canvas's shortcuts must still work.
      const focused = document.activeElement;
      if (focused === document.body || dialog.contains(focused)) focusCanvas();
    };
  }, []);

  return (
    <dialog
      ref={ref}
      className={`excalidraw theme--${theme} bw-dialog`}
      aria-labelledby={titleId}
      onCancel={(event) => {
        event.preventDefault();
        onClose();
      }}
      onMouseDown={(event) => event.target === ref.current && onClose()}
      onKeyDown={(event) => event.stopPropagation()}
      onCopy={(event) => event.stopPropagation()}
      onCut={(event) => event.stopPropagation()}
    >
      <div className="bw-dialog__body">
        <header>
          <h2 id={titleId}>{title}</h2>
          <IconButton icon="close" label={t("page.close")} onClick={onClose} />
        </header>
        {children}
      </div>
    </dialog>
  );
}
