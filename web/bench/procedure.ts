/** A process as core/process encodes it. */
export interface Procedure {
  nodes: { id: string; kind: string; label: string }[];
  links: { kind: string; from: string; to: string; label?: string }[];
}

export const ROLES = 6;
const NODES_IN_STAGE = 12;
export const SHAPES_FOR_A_STEP = NODES_IN_STAGE / 7;

/** A procedure of so many shapes, in stages that each have a decision, a loop, parallel work and two documents. */
export function procedure(shapes: number): Procedure {
  const { nodes, links }: Procedure = { nodes: [], links: [] };
  const node = (kind: string, label: string) => {
    const id = `${kind}-${nodes.length}`;
    nodes.push({ id, kind, label: `${label} ${nodes.length}` });
    return id;
  };
  const flow = (from: string, to: string, label?: string) => links.push({ kind: "flow", from, to, label });
  const roles = Array.from({ length: ROLES }, () => node("role", "Department"));
  let last: string | undefined;
  for (let stage = 0; stage < shapes / NODES_IN_STAGE; stage++) {
    const step = (label: string, role: number) => {
      const id = node("step", label);
      links.push({ kind: "performedBy", from: id, to: roles[(stage + role) % ROLES]! });
      return id;
    };
    const [prepare, review] = [step("Prepare the request for the next delivery", 0), step("Review request", 1)];
    const [decision, correct] = [node("decision", "Is the request complete?"), step("Correct request", 0)];
    const [approve, split] = [step("Approve request", 1), node("gateway", "+")];
    const parallel = [step("Reserve the goods in the warehouse", 2), step("Issue invoice", 4)];
    const [join, close] = [node("gateway", "+"), step("Close the order", 3)];
    const [request, invoice] = [node("document", "Request"), node("document", "Invoice")];
    if (last) flow(last, prepare);
    flow(prepare, review);
    flow(review, decision);
    flow(decision, approve, "Yes");
    flow(decision, correct, "No");
    flow(correct, review);
    flow(approve, split);
    for (const work of parallel) {
      flow(split, work);
      flow(work, join);
    }
    flow(join, close);
    links.push(
      { kind: "produces", from: prepare, to: request },
      { kind: "reads", from: review, to: request },
      { kind: "produces", from: parallel[1]!, to: invoice },
      { kind: "reads", from: close, to: invoice },
    );
    last = close;
  }
  return { nodes, links };
}
