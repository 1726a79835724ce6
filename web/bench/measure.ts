import type { Case, Run } from "./case";

const WARM_UPS = 3;
const ROUNDS = 15;

/** A case's times in milliseconds, round by round. */
export interface Measurement extends Omit<Case, "prepare"> {
  units: number;
  ourTimes: number[];
  peerTimes: number[];
  remark?: string;
}

declare global {
  interface Window {
    measure(name: string): Promise<Measurement>;
    /** Chromium's print of a page, in base64. */
    printPdf(html: string): Promise<string>;
  }
}

const cases = import.meta.glob<Case>("./cases/*.ts", { import: "default" });

window.measure = async (name) => {
  const { prepare, ...about } = await cases[`./cases/${name}.ts`]!();
  const { units, ours, peer, remark } = await prepare();
  const result: Measurement = { ...about, units, ourTimes: [], peerTimes: [] };
  const sides: [string, Run, number[]][] = [["Boardwise", ours, result.ourTimes]];
  if (peer) sides.push(["The peer", peer, result.peerTimes]);
  for (let round = -WARM_UPS; round < ROUNDS; round++) {
    // The sides take turns to go first, so that other load on the machine falls on both alike.
    for (const [side, run, times] of sides.reverse()) {
      const start = performance.now();
      const count = await run();
      if (round >= 0) times.push(performance.now() - start);
      if (count() !== units) throw new Error(`${side} gave ${count()} of ${units} ${about.unit}`);
    }
  }
  return { ...result, remark: await remark?.() };
};
