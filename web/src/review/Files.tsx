import { useState } from "react";
import { useBoard } from "../boards/BoardContext";
import { useMessages } from "../i18n";
import { Section } from "../panel/Section";
import { IconButton } from "../ui/Button";
import { download } from "../ui/download";
import type { ModelFile, ReviewTurn } from "../worker/protocol";
import { Reader } from "./Reader";

/** The files that only the review itself reads. */
const WORKING = new Set(["state.json", "exploration-codebase.json", "research.json"]);

/** Where the review is stored, and its files to read, copy or download. */
export function Files({ turn: { files, progress }, folder }: { turn: ReviewTurn; folder?: string }) {
  const { t } = useMessages();
  const [reading, setReading] = useState<string>();
  const shown = (files ?? []).filter(({ path }) => !WORKING.has(path));
  const open = shown.find(({ path }) => path === reading);
  return (
    <>
      <Section title={t("page-review.files")} count={shown.length} folded={progress.phase !== "done"}>
        {folder && (
          <p className="review-folder bw-muted">
            {t("page-review.folder")} <code>{folder}</code>
          </p>
        )}
        <ul className="panel-list">
          {shown.map((file) => (
            <li key={file.path} className="review-file">
              <button type="button" className="panel-row" aria-label={t("page-review.read-file", { name: file.path })} onClick={() => setReading(file.path)}>
                {file.path}
              </button>
              <FileActions file={file} />
            </li>
          ))}
        </ul>
      </Section>
      {open && <Reader file={open} onClose={() => setReading(undefined)} />}
    </>
  );
}

function FileActions({ file: { path: name, content } }: { file: ModelFile }) {
  const { t } = useMessages();
  const { notify } = useBoard();
  const copy = async () => {
    try {
      await navigator.clipboard.writeText(content);
      notify(t("page-review.copied", { name }), "success");
    } catch {
      notify(t("page-review.not-copied"), "error");
    }
  };
  return (
    <>
      <IconButton icon="copy" label={t("page-review.copy", { name })} onClick={() => void copy()} />
      <IconButton icon="download" label={t("page-review.download", { name })} onClick={() => download(name.replace(/.*\//, ""), content)} />
    </>
  );
}
