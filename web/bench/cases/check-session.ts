import { drawBoard, OpenBoard } from "../board";
import { megabytes, type Case } from "../case";

const STEPS = 300;
/** With the warm-up there are 18 rounds, and so just over 1,000 edits. */
const EDITS = 56;

export default {
  title: `Keep editing ${STEPS} steps with live checking`,
  unit: "edits",
  async prepare() {
    const board = new OpenBoard(await drawBoard(STEPS));
    await board.takeBaseline();
    const sizes: number[] = [];
    return {
      units: EDITS,
      async ours() {
        let right = 0;
        for (let edit = 0; edit < EDITS; edit++) right += Number((await board.editAndCheck())() === STEPS);
        sizes.push(await board.memory());
        return () => right;
      },
      remark() {
        const rounds = [1, sizes.length / 2, sizes.length];
        const [, halfway, last] = rounds.map((round) => sizes[round - 1]!);
        const course = rounds.map((round) => `${megabytes(sizes[round - 1]!)} after ${round * EDITS} edits`).join(", ");
        return Promise.resolve(`The worker's memory: ${course}\n  Target, within 5% over the second half: ${last! <= halfway! * 1.05 ? "met" : "MISSED"}`);
      },
    };
  },
} satisfies Case;
