import type { ExcalidrawImperativeAPI } from "@excalidraw/excalidraw/types";
import { useEffect, useId, useRef, useState, type FormEvent, type ReactNode } from "react";
import { useMessages } from "../i18n";
import { Button } from "../ui/Button";
import type { ReviewPrompt } from "../worker/protocol";
import { QuestionView } from "./QuestionView";
import { Recap } from "./Recap";
import { References } from "./References";
import { chosenOptions, finalReply, firstReply, lackOf } from "./replies";
import type { ReviewSession, SessionState } from "./ReviewSession";
import { Spotlight } from "./Spotlight";

interface Props {
  editor: ExcalidrawImperativeAPI;
  session: ReviewSession;
  state: SessionState;
  prompt: ReviewPrompt;
  top: ReactNode;
  failed: ReactNode;
  children: ReactNode;
}

/** One prompt: its recap, its questions, and the button that answers them together. */
export function PromptForm({ editor, session, state: { entered, step, busy, overtaken }, prompt, top, failed, children }: Props) {
  const { t } = useMessages();
  const body = useRef<HTMLDivElement>(null);
  const heading = useRef<HTMLHeadingElement>(null);
  const ids = useId();
  // Both belong to one step, and lapse with it.
  const [attended, setAttended] = useState<{ step: number; question: string }>();
  const [triedAt, setTriedAt] = useState<number>();

  const asked = (prompt.questions ?? []).map((question) => ({ question, reply: entered.replies[question.id] ?? firstReply(prompt, question) }));
  const current = asked.find(({ question }) => attended?.step === step && question.id === attended.question) ?? asked[0];

  useEffect(() => {
    // Somebody who is going through the panel's tabs by keyboard keeps their place.
    if (!document.activeElement?.matches('[role="tab"]:focus-visible')) heading.current?.focus({ preventScroll: true });
    body.current?.scrollTo({ top: 0 });
  }, [step]);

  useEffect(() => {
    if (triedAt !== undefined) focusLack(body.current);
  }, [triedAt]);

  const submit = (event: FormEvent) => {
    event.preventDefault();
    if (body.current?.querySelector('[data-reading="true"]')) return;
    if (asked.some(({ question, reply }) => lackOf(question, reply))) {
      setTriedAt(step);
      focusLack(body.current);
      return;
    }
    const queries = prompt.kind === "search" ? asked.flatMap(({ question, reply }) => chosenOptions(question, reply).map(({ label }) => label)) : [];
    session.answer({ prompt: prompt.id, replies: asked.map(({ question, reply }) => finalReply(question, reply)), references: entered.references }, queries);
  };

  return (
    <form className="review review-form" data-kind={prompt.kind} data-prompt={prompt.id} aria-labelledby={`${ids}title`} aria-busy={busy} noValidate onSubmit={submit}>
      <div ref={body} className="panel-body">
        {top}
        <div role="status">{overtaken && <p className="panel-note review-note">{t("page-review.overtaken")}</p>}</div>
        <h3 ref={heading} id={`${ids}title`} className="review-title" tabIndex={-1} aria-describedby={`${ids}0`}>
          {prompt.title}
        </h3>
        <Recap key={step} sections={prompt.sections ?? []} essential={prompt.kind !== "round"} />
        {prompt.kind === "research" && <References documents={entered.references} onChange={(references) => session.enter({ references })} />}
        {asked.map(({ question, reply }, index) => (
          <QuestionView
            key={`${step}/${question.id}`}
            id={ids + index}
            editor={editor}
            question={question}
            reply={reply}
            lack={triedAt === step ? lackOf(question, reply) : undefined}
            onAttend={() => setAttended({ step, question: question.id })}
            onChange={(changed) => session.enter({ replies: { ...entered.replies, [question.id]: changed } })}
          />
        ))}
        {children}
      </div>
      {prompt.kind !== "done" && (
        <footer className="review-footer">
          {failed}
          <Button type="submit" variant="primary" aria-busy={busy}>
            {t(prompt.kind === "search" && asked.some(({ reply }) => reply.options?.length) ? "page-review.send" : "page-review.continue")}
          </Button>
        </footer>
      )}
      <Spotlight key={step} editor={editor} elements={current?.question.elements ?? []} />
    </form>
  );
}

function focusLack(body: HTMLElement | null) {
  body?.querySelector<HTMLElement>('[data-lack="option"] input, [aria-invalid="true"]')?.focus();
}
