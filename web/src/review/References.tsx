import { useRef, useState } from "react";
import { useMessages } from "../i18n";
import { useLatest } from "../panel/useLatest";
import { Button, IconButton } from "../ui/Button";
import { Icon } from "../ui/Icon";
import { explainFailure } from "../worker/failure";
import type { DocumentDocument } from "../worker/protocol";
import { readDocument } from "./readDocument";

interface Props {
  documents: DocumentDocument[];
  onChange: (documents: DocumentDocument[]) => void;
}

/** The documents that research is to draw on. */
export function References({ documents, onChange }: Props) {
  const { t, lang } = useMessages();
  const picker = useRef<HTMLInputElement>(null);
  const latest = useLatest(documents);
  const [reading, setReading] = useState(false);
  const [failures, setFailures] = useState<string[]>([]);

  const attach = async (files: File[]) => {
    setReading(true);
    const results = await Promise.allSettled(files.map(async (file) => readDocument(file.name, new Uint8Array(await file.arrayBuffer()), lang)));
    const read = results.flatMap((result) => (result.status === "fulfilled" ? result.value : []));
    onChange([...new Map([...latest.current, ...read].map((each) => [each.name, each])).values()]);
    setFailures(results.flatMap((result) => (result.status === "rejected" ? explainFailure(result.reason, t) : [])));
    setReading(false);
  };

  return (
    <div className="review-references" role="group" aria-label={t("page-review.references")} data-reading={reading}>
      <ul className="panel-list" aria-live="polite">
        {documents.map(({ name }) => (
          <li key={name} className="review-file">
            <Icon name="document" />
            <span>{name}</span>
            <IconButton icon="close" label={t("page-review.detach", { name })} onClick={() => onChange(documents.filter((each) => each.name !== name))} />
          </li>
        ))}
      </ul>
      <Button icon="plus" aria-busy={reading} onClick={() => picker.current?.click()}>
        {t(reading ? "page-review.reading" : "page-review.attach")}
      </Button>
      <input
        ref={picker}
        type="file"
        multiple
        hidden
        onChange={({ target }) => {
          void attach([...(target.files ?? [])]);
          target.value = "";
        }}
      />
      {failures.map((failure) => (
        <p key={failure} className="panel-note bw-error" role="alert">
          {failure}
        </p>
      ))}
      <p className="bw-muted">{t("page-review.attach-hint")}</p>
    </div>
  );
}
