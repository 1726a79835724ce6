import { megabytes, startWorker, type Case } from "../case";
import { manualImport } from "../importing";
import { PAGES } from "../manual";

const TARGET = 12;

export default {
  title: "Import ten times the pages",
  peer: { name: "A tenth of the pages", target: TARGET },
  unit: "pages",
  async prepare() {
    const [large, small] = [startWorker(), startWorker()];
    const tenth = await manualImport(small, PAGES / 10);
    return {
      units: PAGES,
      ours: await manualImport(large, PAGES),
      peer: () => tenth().then((count) => () => count() * 10),
      async remark() {
        const memory = (worker: typeof large) => worker.call("memory", () => null, { lang: "en" });
        const [much, little] = [await memory(large), await memory(small)];
        const verdict = much / little <= TARGET ? "met" : "MISSED";
        return `The worker's memory: ${megabytes(much)} against ${megabytes(little)}, ratio ${(much / little).toFixed(2)}, target ${TARGET}: ${verdict}`;
      },
    };
  },
} satisfies Case;
