// Our BPMN and Mermaid, as the parsers of those formats read them.
import { BpmnModdle } from "bpmn-moddle";
import { JSDOM } from "jsdom";
import { expect, test } from "vitest";
import { awkwardLabels, boards, exportsOf, type Model, type Named } from "./boards.ts";

// Mermaid cleans labels with the DOM, which must be there when it loads.
const { window } = new JSDOM();
Object.assign(globalThis, { window, document: window.document });
const { default: mermaid } = await import("mermaid");

const labels = (nodes: Named[]) => nodes.map((node) => node.label ?? "").sort();

function flowsOf(model: Model): string[] {
  const names = new Map([...model.steps, ...model.decisions].map((node) => [node.id, node.label]));
  return model.flows.map((flow) => [names.get(flow.from), flow.label, names.get(flow.to)].join(" → ")).sort();
}

async function judgeBpmn(xml: string, model: Model): Promise<void> {
  const { warnings, elementsById } = await new BpmnModdle().fromXML(xml);
  expect(warnings.map((warning) => warning.message)).toEqual([]);
  const all = (type: RegExp) => Object.values(elementsById).filter((element) => type.test(element.$type));
  const names = (type: RegExp) => all(type).map((element) => element.name ?? "").sort();

  expect(names(/:UserTask/)).toEqual(labels(model.steps.filter((step) => !step.automated)));
  expect(names(/:ServiceTask/)).toEqual(labels(model.steps.filter((step) => step.automated)));
  expect(names(/:ExclusiveGateway/)).toEqual(labels(model.decisions));
  expect(all(/:ParallelGateway/)).toHaveLength(model.gateways.length);
  expect(names(/:DataObject$/)).toEqual(labels(model.documents));
  expect(all(/:TextAnnotation/).map((note) => note.text)).toEqual(expect.arrayContaining(labels(model.rules)));

  const lanes = all(/:Lane$/).filter((lane) => !lane.id.startsWith("Lane_unassigned"));
  expect(lanes.map((lane) => lane.name).sort()).toEqual(labels(model.roles));
  const performed = lanes.flatMap((lane) => (lane.flowNodeRef ?? []).filter((node) => /Task/.test(node.$type)).map((task) => [lane.name, task.name]));
  expect(performed.sort()).toEqual(model.steps.flatMap((step) => step.performers.slice(0, 1).map((role) => [role, step.label])).sort());

  const drawnFlows = all(/:SequenceFlow/).filter((flow) => !/^Flow_(start|end)_/.test(flow.id));
  const [from, to] = (["sourceRef", "targetRef"] as const).map((end) =>
    drawnFlows.map((flow) => (/Task|Exclusive/.test(flow[end]?.$type ?? "") ? flow[end]?.name : "")),
  );
  expect(drawnFlows.map((flow, i) => [from?.[i], flow.name, to?.[i]].join(" → ")).sort()).toEqual(flowsOf(model));

  const placed = all(/:BPMN(Shape|Edge)/).map((place) => place.bpmnElement?.id);
  const visible = all(/(Task|Gateway|Event|Flow|Association|Annotation|Reference|Lane|Participant)$/);
  expect(placed.sort()).toEqual(visible.map((element) => element.id).sort());
}

interface Flowchart {
  getVertices(): Map<string, { text: string; classes: string[] }>;
  getEdges(): { start: string; end: string; text: string; stroke: string }[];
  getSubGraphs(): { title: string }[];
}

/** The first line that a browser shows of a parsed label, in which Mermaid has masked the entities. */
function shown(label: string): string {
  const html = label.replaceAll("ﬂ°°", "&#").replaceAll("¶ß", ";").split("<br>")[0];
  return JSDOM.fragment(html ?? "").textContent ?? "";
}

async function judgeMermaid(text: string, model: Model): Promise<void> {
  expect(await mermaid.parse(text)).toEqual({ diagramType: "flowchart-v2", config: {} });
  const chart = (await mermaid.mermaidAPI.getDiagramFromText(text)).db as unknown as Flowchart;
  const nodes = (kind: RegExp) => [...chart.getVertices()].filter(([, node]) => kind.test(node.classes.join()));
  const texts = (kind: RegExp) => nodes(kind).map(([, node]) => shown(node.text)).sort();

  expect(texts(/step|automated/)).toEqual(labels(model.steps));
  expect(texts(/document/)).toEqual(labels(model.documents));
  expect(chart.getSubGraphs().map((lane) => shown(lane.title)).sort()).toEqual(labels(model.roles));
  const names = new Map(nodes(/step|automated|decision/).map(([id, node]) => [id, shown(node.text)]));
  const flows = chart.getEdges().filter((edge) => edge.stroke === "normal");
  expect(flows.map((edge) => [names.get(edge.start), shown(edge.text), names.get(edge.end)].join(" → ")).sort()).toEqual(flowsOf(model));
}

test.for(boards())("$name keeps its steps, lanes and flows", { timeout: 60_000 }, async ({ name, make }) => {
  const { bpmn, mermaid, model } = await exportsOf(await make());
  expect(model.steps.length + model.documents.length).toBeGreaterThan(0);
  if (name === "awkward") expect(labels(model.steps)).toEqual(awkwardLabels.map((label) => label.replace("\n", " ")).sort());
  await judgeBpmn(bpmn, model);
  await judgeMermaid(mermaid, model);
});
