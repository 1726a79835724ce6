import { drawBoard, OpenBoard } from "../board";
import { megabytes, type Case } from "../case";

const STEPS = 3000;
const TARGET = 12;

export default {
  title: "Analyse ten times the steps",
  peer: { name: "A tenth of the steps", target: TARGET },
  unit: "steps",
  async prepare() {
    const [large, small] = [new OpenBoard(await drawBoard(STEPS)), new OpenBoard(await drawBoard(STEPS / 10))];
    return {
      units: STEPS,
      ours: () => large.analyzeAfresh(),
      peer: () => small.analyzeAfresh().then((count) => () => count() * 10),
      async remark() {
        const [much, little] = [await large.memory(), await small.memory()];
        const verdict = much / little <= TARGET ? "met" : "MISSED";
        return `The worker's memory: ${megabytes(much)} against ${megabytes(little)}, ratio ${(much / little).toFixed(2)}, target ${TARGET}: ${verdict}`;
      },
    };
  },
} satisfies Case;
