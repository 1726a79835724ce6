export const SEVERITIES = ["critical", "warning", "info"] as const;
export type Severity = (typeof SEVERITIES)[number];

export function severityOf(finding: { severity: string }): Severity {
  return SEVERITIES.find((severity) => severity === finding.severity) ?? "info";
}

// Each severity has its own outline and its own sign, so colour is never the only cue.
const GLYPHS: Record<Severity, { shape: string; sign: string }> = {
  critical: { shape: "M6.5 1.5h7l5 5v7l-5 5h-7l-5-5v-7z", sign: "M7 7l6 6M13 7l-6 6" },
  warning: { shape: "M10 1.5l9 16.5H1z", sign: "M10 8v3.5M10 14.8v.1" },
  info: { shape: "M10 1.5a8.5 8.5 0 1 0 0 17a8.5 8.5 0 0 0 0-17z", sign: "M10 9.5v4.5M10 6.2v.1" },
};

/** The badge's drawing, 20 units square, for use inside an SVG. */
export function SeverityGlyph({ severity }: { severity: Severity }) {
  return (
    <>
      <path className="severity-shape" d={GLYPHS[severity].shape} />
      <path className="severity-sign" d={GLYPHS[severity].sign} />
    </>
  );
}

export function SeverityIcon({ severity }: { severity: Severity }) {
  return (
    <svg className="severity-icon" data-severity={severity} viewBox="0 0 20 20" aria-hidden="true">
      <SeverityGlyph severity={severity} />
    </svg>
  );
}
