import type { ExcalidrawImperativeAPI } from "@excalidraw/excalidraw/types";
import { useMessages } from "../i18n";
import { reveal } from "../panel/viewport";
import { Icon } from "../ui/Icon";
import type { ModelEvidence, ReviewOption, ReviewQuestion, ReviewReply } from "../worker/protocol";
import { chosenOptions, type lackOf } from "./replies";
import { submitOnEnter } from "./submitOnEnter";

interface Props {
  /** The id of the question's text in the page. */
  id: string;
  editor: ExcalidrawImperativeAPI;
  question: ReviewQuestion;
  reply: ReviewReply;
  lack: ReturnType<typeof lackOf>;
  /** The analyst has turned to this question. */
  onAttend: () => void;
  onChange: (reply: ReviewReply) => void;
}

export function QuestionView(props: Props) {
  const { id, editor, question, reply, lack, onAttend, onChange } = props;
  const { t } = useMessages();
  const { min, max } = question;
  const options = question.options ?? [];
  const chosen = chosenOptions(question, reply);
  const single = min === 1 && max === 1;
  const toggle = (option: ReviewOption, on: boolean) => {
    const others = max === 1 ? [] : chosen.filter((other) => other !== option);
    onChange({ ...reply, options: (on ? [...others, option] : others).map((each) => each.id) });
  };

  return (
    <fieldset className="review-question" data-lack={lack} aria-describedby={`${id}why ${id}lack`} onFocus={onAttend} onClick={onAttend}>
      <legend id={id}>{question.text}</legend>
      <div id={`${id}why`} className="review-grounds">
        {question.why && <p className="bw-muted">{question.why}</p>}
        {question.evidence?.map((evidence, index) => (
          <EvidenceView key={index} editor={editor} evidence={evidence} />
        ))}
        {!question.why && max > 1 && max < options.length && <p className="bw-muted">{t("page-review.at-most", { most: max })}</p>}
      </div>
      {options.map((option) => {
        const on = chosen.includes(option);
        return (
          <div key={option.id} className="review-option" data-option={option.id} data-chosen={on}>
            <label>
              <input
                type={single ? "radio" : "checkbox"}
                name={id}
                checked={on}
                disabled={!on && max > 1 && chosen.length >= max}
                onChange={(event) => toggle(option, event.target.checked)}
              />
              <span>
                {option.label} {option.recommended && <span className="review-tag">{t("page-review.recommended")}</span>}{" "}
                {option.edits && <span className="review-tag review-tag--edits">{t("page-review.edits")}</span>}
                {option.detail && <small className="bw-muted">{option.detail}</small>}
              </span>
            </label>
            {option === chosen.find(({ asksText }) => asksText) && <TextField {...props} label={option.asksText ?? ""} />}
            {option === chosen.find(({ targets }) => targets?.length) && <TargetField {...props} option={option} />}
          </div>
        );
      })}
      <p id={`${id}lack`} className="bw-error" role="alert">
        {lack && t(`page-review.lacks-${lack}`)}
      </p>
    </fieldset>
  );
}

function TextField({ label, reply, lack, onChange }: Props & { label: string }) {
  return (
    <label className="review-field">
      {label}
      <textarea
        className="bw-input"
        rows={2}
        required
        aria-invalid={lack === "text"}
        value={reply.text ?? ""}
        onChange={(event) => onChange({ ...reply, text: event.target.value })}
        onKeyDown={submitOnEnter}
      />
    </label>
  );
}

function TargetField({ editor, option: { targets = [] }, reply, lack, onChange }: Props & { option: ReviewOption }) {
  const { t } = useMessages();
  const choose = (target: string) => {
    onChange({ ...reply, target });
    reveal(editor, [target], "keep");
  };
  return (
    <label className="review-field">
      {t("page-review.target")}
      <select
        className="bw-input"
        required
        aria-invalid={lack === "target"}
        value={targets.some(({ id }) => id === reply.target) ? reply.target : ""}
        onChange={(event) => choose(event.target.value)}
        // Typing picks from the list, and must not reach the canvas's shortcuts.
        onKeyDown={(event) => event.stopPropagation()}
      >
        <option value="" disabled>
          {t("page-review.choose")}
        </option>
        {targets.map(({ id, label }) => (
          <option key={id} value={id}>
            {label}
          </option>
        ))}
      </select>
      <Icon path="m6 9 6 6 6-6" />
    </label>
  );
}

function EvidenceView({ editor, evidence: { where, element, quote } }: { editor: ExcalidrawImperativeAPI; evidence: ModelEvidence }) {
  const { t } = useMessages();
  return (
    <figure className="review-evidence">
      {quote && <blockquote>{quote}</blockquote>}
      <figcaption className="bw-muted">
        {element ? (
          <button type="button" title={t("page-review.show")} onClick={() => reveal(editor, [element], "keep")}>
            {where}
          </button>
        ) : (
          where
        )}
      </figcaption>
    </figure>
  );
}
