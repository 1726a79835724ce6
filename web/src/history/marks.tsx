import type { DiffChanges } from "../worker/protocol";

export type Mark = "added" | "removed" | "changed" | "moved";

/** Each kind of change with its heading and its mark. An element with several takes the first mark. */
export const KINDS: [kind: keyof DiffChanges, heading: string, mark: Mark][] = [
  ["added", "workbench.added", "added"],
  ["removed", "workbench.removed", "removed"],
  ["textChanged", "workbench.text-changed", "changed"],
  ["rewired", "workbench.rewired", "changed"],
  ["relabelled", "workbench.relabelled", "changed"],
  ["performerChanged", "workbench.performer-changed", "changed"],
  ["typeChanged", "workbench.type-changed", "changed"],
  ["moved", "workbench.moved", "moved"],
];

const SIGNS: Record<Mark, string> = {
  added: "M10 6v8M6 10h8",
  removed: "M6 10h8",
  changed: "M6 14l.6-2.8 5.2-5.2 2.2 2.2-5.2 5.2z",
  moved: "M5.5 10h9M11 6.5l3.5 3.5-3.5 3.5",
};

/** A sign on a 20 × 20 grid, so that no change is told by colour alone. */
export function MarkGlyph({ mark }: { mark: Mark }) {
  return (
    <>
      <circle className="change-disc" cx="10" cy="10" r="9" />
      <path className="change-sign" d={SIGNS[mark]} />
    </>
  );
}
