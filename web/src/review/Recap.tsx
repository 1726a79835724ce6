import type { ReactNode } from "react";
import { useMessages } from "../i18n";
import { Icon } from "../ui/Icon";
import type { ReviewSection } from "../worker/protocol";

/** About as many characters as leave the question in sight: 420 in a window 768 pixels high, and no more in a higher one. */
const room = () => Math.min(420, (innerHeight - 500) * 1.6);

const lengthOf = (sections: ReviewSection[]) => sections.flatMap(({ lines }) => lines ?? []).join("").length;

/** What a prompt gives to read. What does not fit above the question starts folded, but for the first section of an `essential` recap. */
export function Recap({ sections, essential }: { sections: ReviewSection[]; essential: boolean }) {
  const { t } = useMessages();
  const fitting = sections.filter((_, index) => (essential && index === 0) || lengthOf(sections.slice(0, index + 1)) <= room()).length;
  const named = Math.max(fitting, 1);
  const [shown, rest] = sections.length - named > 2 ? [sections.slice(0, named), sections.slice(named)] : [sections, []];
  return (
    <>
      {shown.map(({ heading, lines }, index) => (
        <Fold key={heading} heading={heading} open={index < fitting || lines?.length === 1}>
          <Lines lines={lines} />
        </Fold>
      ))}
      {rest.length > 0 && (
        <Fold heading={t("page-review.more")} open={false}>
          {rest.map(({ heading, lines }) => (
            <section key={heading}>
              <h4>{heading}</h4>
              <Lines lines={lines} />
            </section>
          ))}
        </Fold>
      )}
    </>
  );
}

function Fold({ heading, open, children }: { heading: string; open: boolean; children: ReactNode }) {
  return (
    <details className="review-recap" open={open}>
      <summary>
        <h4>{heading}</h4>
        <Icon path="m6 9 6 6 6-6" />
      </summary>
      {children}
    </details>
  );
}

function Lines({ lines }: Pick<ReviewSection, "lines">) {
  return <ul className="review-lines">{lines?.map((line, index) => <li key={index}>{line}</li>)}</ul>;
}
