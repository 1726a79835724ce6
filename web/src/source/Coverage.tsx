import { useMessages } from "../i18n";
import { Button } from "../ui/Button";
import { Icon } from "../ui/Icon";
import type { Mark } from "./PassageView";

interface Props {
  marks: readonly Mark[];
  at?: number;
  onMove: (sentence: number) => void;
}

/** How much of the document is on the board, and a way through the duties that are not. It doubles as the legend. */
export function Coverage({ marks, at = -1, onMove }: Props) {
  const { t } = useMessages();
  const duties = marks.flatMap((mark, i) => (mark === "duty" ? [i] : []));
  const ways = [
    { label: t("source.previous-duty"), path: "m6 15 6-6 6 6", to: duties.findLast((i) => i < at) ?? duties.at(-1) },
    { label: t("source.next-duty"), path: "m6 9 6 6 6-6", to: duties.find((i) => i > at) ?? duties[0] },
  ];
  return (
    <>
      <p className="source-count" data-mark="used" role="status">
        {t("source.used", { used: marks.filter((mark) => mark === "used").length, count: marks.length })}
      </p>
      {duties.length > 0 && (
        <div className="source-duties">
          <p className="source-count" data-mark="duty" role="status">
            {t("source.duties", { count: duties.length })}
            {duties.includes(at) && <span className="bw-muted">{` ${duties.indexOf(at) + 1}/${duties.length}`}</span>}
          </p>
          {ways.map(({ label, path, to = 0 }) => (
            <Button key={label} variant="quiet" className="bw-button--icon" aria-label={label} title={label} onClick={() => onMove(to)}>
              <Icon path={path} />
            </Button>
          ))}
        </div>
      )}
    </>
  );
}
