import { useRef, useState } from "react";
import { flushSync } from "react-dom";
import type { Nodes } from "../analysis/AnalysisChannel";
import { useMessages } from "../i18n";
import { Button } from "../ui/Button";
import type { CheckFinding, FixAction, FixOffer, ReportAnalysis } from "../worker/protocol";
import "./fixes.css";
import { OfferForm } from "./OfferForm";
import { asks, sureActions, waiver } from "./offers";

interface Props {
  finding: CheckFinding;
  report: ReportAnalysis;
  model: Nodes;
  onApply: (actions: FixAction[]) => void;
}

/** The ways to be rid of a finding: its likeliest fix, the others, all of its kind at once, or a waiver. */
export function Fixes({ finding, report, model, onApply }: Props) {
  const { t } = useMessages();
  const box = useRef<HTMLDivElement>(null);
  const [opened, setOpened] = useState<string>();
  const [main, ...others] = finding.fixes ?? [];
  const waive: FixOffer = { action: waiver(finding, ""), label: t("fixes.waive"), asksText: t("fixes.reason") };
  const waivable = Boolean(finding.elements?.length);
  const all = sureActions(report.findings ?? [], finding.rule);
  const open = [...others, waive].find(({ label }) => label === opened);
  const shown = open ?? main;
  if (!main && !waivable) return null;

  const close = () => {
    flushSync(() => setOpened(undefined));
    [...(box.current?.querySelectorAll("button") ?? [])].find(({ name }) => name === opened)?.focus();
  };
  const button = (offer: FixOffer, variant: "outline" | "quiet") => (
    <Button key={offer.label} name={offer.label} variant={variant} onClick={() => (asks(offer) ? setOpened(offer.label) : onApply([offer.action]))}>
      {asks(offer) ? `${offer.label}…` : offer.label}
    </Button>
  );

  return (
    <div ref={box} className="fixes" role="group" aria-label={t("fixes.title")}>
      {shown && (
        <OfferForm key={JSON.stringify(shown.action)} offer={shown} model={model} onApply={(action) => onApply([action])} onCancel={open && close} />
      )}
      {!open && (
        <>
          {others.length > 0 && <div className="fix-buttons">{others.map((offer) => button(offer, "outline"))}</div>}
          <div className="fix-more">
            {all.length > 1 && (
              <Button variant="quiet" title={t("fixes.all-hint", { rule: finding.title })} onClick={() => onApply(all)}>
                {t("fixes.all", { total: all.length })}
              </Button>
            )}
            {waivable && button(waive, "quiet")}
          </div>
        </>
      )}
    </div>
  );
}
