import type { ExcalidrawImperativeAPI } from "@excalidraw/excalidraw/types";
import { useEffect, useState } from "react";
import { useBoard } from "../boards/BoardContext";
import { useMessages } from "../i18n";
import { Button, IconButton } from "../ui/Button";
import { download } from "../ui/download";
import { ErrorText } from "../ui/ErrorText";
import { Icon } from "../ui/Icon";
import { explainFailure } from "../worker/failure";
import "./export.css";
import { makeFile, prepare, type Format, type Made } from "./makeFile";

const ICONS: Record<Format, string> = {
  html: "M7 8V3h10v5M7 17H4V8h16v9h-3M7 13h10v8H7z",
  xlsx: "M4 4h16v16H4zM4 9.5h16M4 15h16M10 4v16",
  bpmn: "M5 4.5a2.5 2.5 0 1 0 0 5 2.5 2.5 0 0 0 0-5zM7.5 7H12M12 4h9v6h-9zM16.5 10v3m0 0 4 4-4 4-4-4zM12.5 17H5",
  mermaid: "m8 7-5 5 5 5m8-10 5 5-5 5M13.5 5l-3 14",
};

interface Progress {
  making?: Format;
  done?: string;
  failure?: string;
}

export function Formats({ editor }: { editor: ExcalidrawImperativeAPI }) {
  const { t, lang } = useMessages();
  const { name, settings, sceneElements } = useBoard();
  const [{ making, done, failure }, setProgress] = useState<Progress>({});
  useEffect(() => prepare(name), [name]);
  if (name === null || editor.getSceneElements().length === 0) return <p>{t("page-export.blank")}</p>;

  const hand = async (format: Format, deliver: (file: Made) => Promise<string> | string) => {
    if (making) return;
    setProgress({ making: format });
    try {
      const file = await makeFile(format, { editor, name, lang, settings, elements: sceneElements() });
      setProgress({ done: [await deliver(file), ...file.lacks.map((part) => t(`page-export.lacks-${part}`))].join(" ") });
    } catch (error) {
      setProgress({ failure: explainFailure(error, t) });
    }
  };
  const save = (file: Made) => {
    download(file.name, file.content, file.content.type);
    return t("page-export.downloaded", { file: file.name });
  };
  const copy = async (file: Made) => {
    try {
      await navigator.clipboard.writeText(await file.content.text());
      return t("page-export.copied");
    } catch {
      throw new Error(t("page-export.not-copied"));
    }
  };

  return (
    <>
      <ul className="export-formats">
        {(Object.keys(ICONS) as Format[]).map((format, index) => (
          <li key={format} aria-busy={making === format}>
            <Icon path={ICONS[format]} />
            <div>
              <h3>{t(`page-export.${format}`)}</h3>
              <p className="bw-muted">{t(`page-export.${format}-for`)}</p>
            </div>
            {format === "mermaid" && <IconButton icon="copy" label={t("page-export.copy")} onClick={() => void hand(format, copy)} />}
            <Button
              icon="download"
              aria-label={t("page-export.download-named", { format: t(`page-export.${format}`) })}
              data-autofocus={index === 0 || undefined}
              onClick={() => void hand(format, save)}
            >
              {t("page-export.download")}
            </Button>
          </li>
        ))}
      </ul>
      <div className="export-outcome">
        <p role="status" className={done ? undefined : "bw-muted"}>
          {!failure && (done ?? t(making ? "page-export.making" : "page-export.private"))}
        </p>
        <ErrorText>{failure}</ErrorText>
      </div>
    </>
  );
}
