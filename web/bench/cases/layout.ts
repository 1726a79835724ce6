import ELK, { type ElkNode } from "elkjs/lib/elk-api";
import workerUrl from "elkjs/lib/elk-worker.min.js?url";
import { stage, type Case } from "../case";
import { procedure, ROLES } from "../procedure";

const NODES = 300;

export default {
  title: "Lay out a process",
  peer: { name: "elkjs", target: 1 },
  unit: "nodes",
  prepare() {
    const process = procedure(NODES);
    const elk = new ELK({ workerUrl });
    const graph: ElkNode = {
      id: "process",
      layoutOptions: { "elk.algorithm": "layered", "elk.direction": "RIGHT", "elk.edgeRouting": "ORTHOGONAL" },
      children: process.nodes.filter(({ kind }) => kind !== "role").map(({ id }) => ({ id, width: 200, height: 60 })),
      edges: process.links
        .filter(({ kind }) => kind !== "performedBy")
        .map(({ kind, from, to }, n) => ({ id: `arrow-${n}`, sources: [kind === "reads" ? to : from], targets: [kind === "reads" ? from : to] })),
    };
    return Promise.resolve({
      units: NODES,
      async ours() {
        const drawn = await stage("draw", process);
        return () => drawn - ROLES;
      },
      async peer() {
        const { children = [], edges = [] } = await elk.layout<ElkNode>(graph);
        return () => (edges.every(({ sections }) => sections?.length) ? children.filter(({ x }) => x !== undefined).length : 0);
      },
    });
  },
} satisfies Case;
