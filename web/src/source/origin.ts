import type { Translate } from "../i18n";
import type { ProcessSource } from "../worker/protocol";

/** Where a shape came from, as its customData tells it. */
export interface Origin extends ProcessSource {
  /** The id of the import's record. */
  record?: string;
  nodeType?: string;
  confidence?: "high" | "medium" | "low";
  reason?: string;
  gone?: boolean;
}

/** A shape on the board that came from a document. */
export interface Traced extends Origin {
  id: string;
}

const text = (value: unknown) => (typeof value === "string" && value !== "" ? value : undefined);

/** Any tool may have written the board, so no field is trusted to have its type. */
export function originOf(customData: Record<string, unknown> | undefined): Origin | null {
  if (!customData) return null;
  const own = (customData.boardwise ?? {}) as Record<string, unknown>;
  const { sourceDoc, sourcePage, confidence, nodeType } = customData;
  const [document, quote, clause] = [text(sourceDoc), text(own.quote), text(own.clause)];
  if (!document && !quote) return null;
  return {
    document: document ?? "",
    quote,
    clause,
    section: text(own.section) ?? (clause ? undefined : text(sourcePage)),
    page: typeof sourcePage === "number" ? sourcePage : undefined,
    record: text(own.source),
    nodeType: text(nodeType),
    confidence: (["high", "medium", "low"] as const).find((level) => level === confidence),
    reason: text(own.reason),
    gone: own.gone === true,
  };
}

/** "Clause 3.2 · Page 4 · Section “Approval”". */
export function placeOf({ clause, page, section }: ProcessSource, t: Translate): string {
  const parts = [clause && t("workbench.clause", { clause }), page && t("workbench.page", { page }), section && t("source.section", { section })];
  return parts.filter(Boolean).join(" · ");
}
