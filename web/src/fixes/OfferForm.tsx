import { useRef, useState, type FormEvent, type KeyboardEvent } from "react";
import type { Nodes } from "../analysis/AnalysisChannel";
import { useMessages } from "../i18n";
import { Button } from "../ui/Button";
import { ErrorText } from "../ui/ErrorText";
import { Icon } from "../ui/Icon";
import type { FixAction, FixOffer } from "../worker/protocol";
import { answered, defaultAnswer, isEitherOr, missingFrom, targetsOf, type Answer } from "./offers";

interface Props {
  offer: FixOffer;
  model: Nodes;
  onApply: (action: FixAction) => void;
  /** Given to a form that the analyst opened, which takes the focus and can be closed again. */
  onCancel?: () => void;
}

/** An offer's button, with the chooser and the field that it asks for. */
export function OfferForm({ offer, model, onApply, onCancel }: Props) {
  const { t } = useMessages();
  const [answer, setAnswer] = useState(() => defaultAnswer(offer));
  const [missing, setMissing] = useState<keyof Answer>();
  const fields = { target: useRef<HTMLSelectElement>(null), text: useRef<HTMLInputElement>(null) };
  const groups = targetsOf(offer, model);
  const eitherOr = isEitherOr(offer);

  const change = (part: Partial<Answer>) => {
    setAnswer({ ...(eitherOr ? { target: "", text: "" } : answer), ...part });
    setMissing(undefined);
  };
  const submit = (event: FormEvent) => {
    event.preventDefault();
    const part = missingFrom(offer, answer);
    setMissing(part);
    if (part) fields[part].current?.focus();
    else onApply(answered(offer, answer));
  };
  const keepTyping = (event: KeyboardEvent) => {
    if (event.key === "Escape" && onCancel) onCancel();
    else if (event.target instanceof HTMLButtonElement) return;
    event.stopPropagation();
  };

  const chooser = groups.length > 0 && (
    <span className="fix-chooser">
      <select
        ref={fields.target}
        className="bw-input"
        aria-label={t("fixes.target", { fix: offer.label })}
        aria-invalid={missing === "target"}
        autoFocus={Boolean(onCancel) && !offer.asksText}
        value={answer.target}
        onChange={(event) => change({ target: event.target.value })}
      >
        <option value="" hidden={!eitherOr}>
          {t(eitherOr ? "fixes.new-lane" : "fixes.choose")}
        </option>
        {groups.map(({ kind, nodes }) => (
          <optgroup key={kind} label={t(`fixes.kind-${kind}`)}>
            {nodes.map(({ id, label }, i) => (
              <option key={id} value={id}>
                {label || t("fixes.unlabelled", { number: i + 1 })}
              </option>
            ))}
          </optgroup>
        ))}
      </select>
      <Icon path="m6 9 6 6 6-6" />
    </span>
  );

  return (
    <form className="fix-form" aria-label={offer.label} onSubmit={submit} onKeyDown={keepTyping}>
      {eitherOr && chooser}
      {offer.asksText && (
        <input
          ref={fields.text}
          type="text"
          className="bw-input"
          aria-label={offer.asksText}
          aria-invalid={missing === "text"}
          placeholder={offer.asksText}
          autoComplete="off"
          autoFocus={Boolean(onCancel)}
          value={answer.text}
          onChange={(event) => change({ text: event.target.value })}
        />
      )}
      {missing && <ErrorText>{t(`fixes.missing-${missing}`)}</ErrorText>}
      <div className="fix-buttons">
        <Button type="submit" variant="primary">
          {offer.label}
        </Button>
        {/* The label and the choice read as one phrase: "Put it after", then a step. */}
        {!eitherOr && chooser}
        {onCancel && <Button onClick={onCancel}>{t("fixes.cancel")}</Button>}
      </div>
    </form>
  );
}
