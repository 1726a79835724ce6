import { useMessages } from "../i18n";
import { Button } from "../ui/Button";
import { Icon } from "../ui/Icon";
import { placeOf, type Origin } from "./origin";
import "./quote.css";

/** Where a shape came from. It needs nothing but what the shape carries. */
export function Quote({ origin, onShow }: { origin: Origin; onShow: (origin: Origin) => void }) {
  const { t } = useMessages();
  const { quote, document, confidence, reason, gone } = origin;
  const where = placeOf(origin, t);
  return (
    <section className="quote" aria-label={t("source.card")}>
      {gone && (
        <p className="quote-gone">
          <Icon name="alert" />
          {t("source.gone")}
        </p>
      )}
      {quote && <blockquote title={quote}>{quote}</blockquote>}
      {where && (
        <p className="quote-line bw-muted" title={where}>
          {where}
        </p>
      )}
      {reason && confidence && confidence !== "high" && (
        <p>
          <strong>{t(`source.confidence-${confidence}`)}</strong> {reason}
        </p>
      )}
      <footer>
        <Icon name="document" />
        <span className="quote-line bw-muted" title={document}>
          {document}
        </span>
        {quote && !gone && (
          <Button variant="quiet" onClick={() => onShow(origin)}>
            {t("source.show")}
          </Button>
        )}
      </footer>
    </section>
  );
}
