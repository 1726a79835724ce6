import { useEffect, useId, useRef, useState, type FormEvent, type ReactNode } from "react";
import { useBoard } from "../boards/BoardContext";
import { timeAgo } from "../boards/timeAgo";
import { useMessages } from "../i18n";
import { Section } from "../panel/Section";
import { Button } from "../ui/Button";
import { useAnnouncement } from "../ui/useAnnouncement";
import type { ReviewSummary } from "../worker/protocol";
import type { ReviewSession, SessionState } from "./ReviewSession";
import { submitOnEnter } from "./submitOnEnter";

const SUGGESTIONS = ["hand-over", "approvals", "delays", "branches", "source", "automation"];

interface Props {
  session: ReviewSession;
  state: SessionState;
  failed: ReactNode;
}

/** Asks for a topic, above the board's earlier reviews. */
export function Start({ session, state: { earlier, busy, step }, failed }: Props) {
  const { t } = useMessages();
  const { name } = useBoard();
  const [topic, setTopic] = useState("");
  const field = useRef<HTMLTextAreaElement>(null);
  const id = useId();
  const exploring = busy && topic !== "";
  useAnnouncement(exploring ? t("page-review.exploring") : undefined);
  const cameBack = step > 0;
  useEffect(() => {
    if (cameBack) field.current?.focus();
  }, [cameBack]);

  const submit = (event: FormEvent) => {
    event.preventDefault();
    if (topic.trim()) session.start(topic.trim().replace(/\s+/g, " "));
  };
  const suggest = (text: string) => {
    setTopic(text);
    field.current?.focus();
  };
  const own = earlier?.reviews.filter(({ board }) => board === (name ?? "")) ?? [];
  const orphans = earlier?.reviews.filter((review) => !own.includes(review) && earlier.boards?.includes(review.board) === false) ?? [];

  const rows = (reviews: ReviewSummary[]) => (
    <ul className="panel-list">
      {reviews.map((review) => (
        <ReviewRow key={review.id} review={review} onOpen={() => session.resume(review)} />
      ))}
    </ul>
  );
  return (
    <div className="panel-body review" aria-busy={busy}>
      <form className="panel-summary" onSubmit={submit}>
        <h2>{t("page-review.heading")}</h2>
        <p className="bw-muted">{t(name === null ? "page-review.about-no-board" : "page-review.about")}</p>
        <label htmlFor={id} className="review-label">
          {t("page-review.topic")}
        </label>
        <textarea
          ref={field}
          id={id}
          className="bw-input"
          rows={2}
          required
          value={topic}
          placeholder={t("page-review.topic-hint")}
          onChange={(event) => setTopic(event.target.value)}
          onKeyDown={submitOnEnter}
        />
        <Button type="submit" variant="primary" aria-busy={exploring}>
          {t(exploring ? "page-review.exploring" : "page-review.start")}
        </Button>
        {failed}
      </form>
      {own.length > 0 && (
        <Section title={t("page-review.earlier")} count={own.length}>
          {rows(own)}
        </Section>
      )}
      {name !== null && (
        <Section title={t("page-review.suggestions")}>
          <ul className="panel-list">
            {SUGGESTIONS.map((key) => t(`page-review.suggest-${key}`)).map((text) => (
              <li key={text}>
                <button type="button" className="panel-row" onClick={() => suggest(text)}>
                  {text}
                </button>
              </li>
            ))}
          </ul>
        </Section>
      )}
      {orphans.length > 0 && (
        <Section title={t("page-review.orphans")} count={orphans.length} folded>
          <p className="bw-muted">{t("page-review.orphans-hint")}</p>
          {rows(orphans)}
        </Section>
      )}
    </div>
  );
}

function ReviewRow({ review: { topic, phase, done, updated }, onOpen }: { review: ReviewSummary; onOpen: () => void }) {
  const { t, lang } = useMessages();
  return (
    <li>
      <button type="button" className="panel-row review-row" onClick={onOpen}>
        <span>
          {topic}
          <small className="bw-muted">{`${t(`page-review.phase-${phase}`)} · ${timeAgo(updated, lang)}`}</small>
        </span>
        <strong>{t(done ? "page-review.read" : "page-review.resume")}</strong>
      </button>
    </li>
  );
}
