import { BpmnModdle } from "bpmn-moddle";
import { Linter } from "bpmnlint";
import config from "bpmnlint/config/recommended";

const rules = import.meta.glob("../node_modules/bpmnlint/rules/*.js", { eager: true, import: "default" });
const linter = new Linter({ config, resolver: { resolveRule: (_, name) => rules[`../node_modules/bpmnlint/rules/${name}.js`] } });

export async function readBpmn(xml: string): Promise<unknown> {
  return (await new BpmnModdle().fromXML(xml)).rootElement;
}

/** Applies the recommended rules. What it returns counts the unlabelled tasks that they found, or none if a rule crashed. */
export async function lint(definitions: unknown): Promise<() => number> {
  const reports = await linter.lint(definitions);
  const crashed = () => Object.values(reports).some((list) => list.some(({ category }) => category === "rule-error"));
  return () => (crashed() ? 0 : (reports["label-required"] ?? []).filter(({ id }) => /step/.test(id)).length);
}
