import { drawBoard, OpenBoard, STEPS_FOR_A_FAULT } from "../board";
import { lint, readBpmn } from "../bpmnlint";
import { stage, type Case } from "../case";

const STEPS = 1000;

export default {
  title: "From a scene to its findings",
  peer: { name: "bpmn-moddle and bpmnlint", target: 0.2 },
  unit: "steps",
  async prepare() {
    const elements = await drawBoard(STEPS);
    const [board, xml] = [new OpenBoard(elements), await stage("bpmn", elements)];
    return {
      units: STEPS,
      ours: () => board.analyzeAfresh(),
      async peer() {
        const faults = await lint(await readBpmn(xml));
        return () => faults() * STEPS_FOR_A_FAULT;
      },
    };
  },
} satisfies Case;
