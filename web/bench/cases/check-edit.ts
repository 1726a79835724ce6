import { drawBoard, OpenBoard, STEPS_FOR_A_FAULT } from "../board";
import { lint, readBpmn } from "../bpmnlint";
import { stage, type Case } from "../case";

const STEPS = 1000;

export default {
  title: "From one edit to updated findings",
  peer: { name: "bpmnlint", target: 0.1 },
  unit: "steps",
  async prepare() {
    const elements = await drawBoard(STEPS);
    const [board, definitions] = [new OpenBoard(elements), await readBpmn(await stage("bpmn", elements))];
    await board.takeBaseline();
    return {
      units: STEPS,
      ours: () => board.editAndCheck(),
      async peer() {
        const faults = await lint(definitions);
        return () => faults() * STEPS_FOR_A_FAULT;
      },
    };
  },
} satisfies Case;
