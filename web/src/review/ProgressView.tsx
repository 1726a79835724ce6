import { useMessages } from "../i18n";
import { IconButton } from "../ui/Button";
import { Icon } from "../ui/Icon";
import type { ModelConfidence, ModelScore, ReviewProgress } from "../worker/protocol";

const PHASES = ["topic", "explore", "discuss", "conclude", "next-step"];
const FACTORS = ["findings_depth", "evidence_strength", "coverage_breadth", "user_validation", "consistency"];

const percent = (share: number) => Math.round(share * 100);

/** The topic, the five phases, and the confidence. */
export function ProgressView({ progress: { topic, phase, round, confidence }, onLeave }: { progress: ReviewProgress; onLeave: () => void }) {
  const { t } = useMessages();
  const reached = phase === "done" ? PHASES.length : PHASES.indexOf(phase);
  return (
    <header className="review-progress">
      <div className="review-topic">
        <h2 title={topic}>{topic}</h2>
        <IconButton icon="list" label={t("page-review.leave")} onClick={onLeave} />
      </div>
      <ol className="review-phases" aria-label={t("page-review.progress")}>
        {PHASES.map((name, index) => (
          <li key={name} aria-current={index === reached ? "step" : undefined} data-passed={index < reached}>
            {t(`page-review.phase-${name}`)}
          </li>
        ))}
      </ol>
      {confidence.history?.length ? <ConfidenceView confidence={confidence} round={phase === "discuss" ? round : 0} /> : null}
    </header>
  );
}

function ConfidenceView({ confidence: { overall, history, dimensions, weakest }, round }: { confidence: ModelConfidence; round: number }) {
  const { t } = useMessages();
  // Between rounds the last figure is the present one, and the change is that round's.
  const [last = overall, before = last] = [...(history ?? [])].reverse();
  const change = percent(overall) - percent(last === overall ? before : last);
  const scores = Object.entries(dimensions ?? {});
  return (
    <details className="review-confidence">
      <summary>
        <strong>{t("page-review.confidence", { percent: percent(overall) })}</strong>
        {change !== 0 && (
          <span className="review-change" data-rising={change > 0} title={t("page-review.change")}>
            {(change > 0 ? "+" : "−") + Math.abs(change)}
          </span>
        )}
        <span className="bw-muted">{round > 0 && t("page-review.round", { round })}</span>
        <Icon path="m6 9 6 6 6-6" />
      </summary>
      {scores.map(([name, score]) => (
        <DimensionView key={name} name={name} score={score} weakest={name === weakest && scores.length > 1} />
      ))}
    </details>
  );
}

function DimensionView({ name, score: { score, factors }, weakest }: { name: string; score: ModelScore; weakest: boolean }) {
  const { t, lang } = useMessages();
  const title = t(`page-review.dimension-${name}`);
  return (
    <section aria-label={title}>
      <h4>
        {title}
        {weakest && <span className="review-tag">{t("page-review.weakest")}</span>}
        <span>{percent(score)}%</span>
      </h4>
      <dl>
        {FACTORS.map((factor) => {
          const share = factors?.[factor];
          return (
            <div key={factor}>
              <dt>{t(`page-review.factor-${factor}`)}</dt>
              <dd>{share?.of ? t("page-review.share", { part: share.count.toLocaleString(lang), whole: share.of }) : t("page-review.uncounted")}</dd>
            </div>
          );
        })}
      </dl>
    </section>
  );
}
