import type { Nodes } from "../analysis/AnalysisChannel";
import type { AnalyzingNode, CheckFinding, FixAction, FixOffer } from "../worker/protocol";

/** What the analyst has chosen and typed for an offer. */
export interface Answer {
  target: string;
  text: string;
}

const KINDS = ["step", "decision", "gateway", "event", "document", "role", "rule"] as const;

type NodeKind = (typeof KINDS)[number];

export const asks = (offer: FixOffer): boolean => Boolean(offer.asksText || offer.asksTarget?.length);

/** A performer is a lane that is there or the name of a new one, never both. */
export const isEitherOr = (offer: FixOffer): boolean => offer.action.kind === "assign-performer" && Boolean(offer.asksText);

/** The nodes that an offer may be aimed at, by kind. */
export function targetsOf({ action, asksTarget = [] }: FixOffer, model: Nodes): { kind: NodeKind; nodes: AnalyzingNode[] }[] {
  const own = new Set(action.elements);
  return KINDS.filter((kind) => asksTarget.includes(kind))
    .map((kind) => ({ kind, nodes: (model[kind] ?? []).filter(({ id }) => id === action.target || !own.has(id)) }))
    .filter(({ nodes }) => nodes.length > 0);
}

export function defaultAnswer(offer: FixOffer): Answer {
  const { target = "", text = "" } = offer.action;
  return { target, text: target && isEitherOr(offer) ? "" : text };
}

/** The part of an answer that is still needed, if any. */
export function missingFrom(offer: FixOffer, { target, text }: Answer): keyof Answer | undefined {
  if (isEitherOr(offer)) return target || text.trim() ? undefined : "text";
  if (offer.asksTarget?.length && !target) return "target";
  return offer.asksText && !text.trim() ? "text" : undefined;
}

export function answered(offer: FixOffer, { target, text }: Answer): FixAction {
  return { ...offer.action, target: isEitherOr(offer) && text.trim() ? "" : target, text: text.trim() };
}

/** One action for each finding of a rule that can be fixed with no judgement. */
export function sureActions(findings: readonly CheckFinding[], rule: string): FixAction[] {
  return findings.flatMap((finding) => (finding.rule === rule && finding.fixes?.find(({ sure }) => sure)?.action) || []);
}

/** Waives a finding or, with no reason, withdraws its waiver. */
export function waiver({ rule, elements }: CheckFinding, reason: string): FixAction {
  return { kind: "waive", target: rule, elements, text: reason };
}
