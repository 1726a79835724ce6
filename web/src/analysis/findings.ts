import type { CheckFinding } from "../worker/protocol";

export interface Finding extends CheckFinding {
  /** Stays the same from one live check to the next, while the wording may change. */
  key: string;
}

export function withKeys(findings: readonly CheckFinding[]): Finding[] {
  const seen = new Map<string, number>();
  return findings.map((finding) => {
    const subject = `${finding.rule} ${finding.elements?.[0] ?? ""}`;
    const repeat = seen.get(subject) ?? 0;
    seen.set(subject, repeat + 1);
    return { ...finding, key: `${subject} ${repeat}` };
  });
}
