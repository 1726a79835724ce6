import { useCallback, useEffect, useState } from "react";
import { explain, proxy } from "../api";
import type { KnowledgeView } from "../worker/protocol";

export interface Named {
  id: string;
  name: string;
}

/** A group with its processes. The one with no id has those that are in no group. */
export interface Group extends Named {
  processes: Named[];
}

function groupsOf({ nodes, links }: KnowledgeView): Group[] {
  const named = (label: string): Named[] =>
    (nodes ?? [])
      .filter((node) => node.label === label)
      .map(({ id, properties }) => ({ id, name: typeof properties?.name === "string" && properties.name ? properties.name : id }))
      .sort((a, b) => a.name.localeCompare(b.name, undefined, { numeric: true }));
  const ungrouped: Group = { id: "", name: "", processes: [] };
  const groups = new Map(named("ProcessGroup").map((group): [string, Group] => [group.id, { ...group, processes: [] }]));
  const owners = new Map((links ?? []).filter(({ type }) => type === "CONTAINS").map(({ from, to }) => [to.id, groups.get(from.id)]));
  for (const process of named("BusinessProcess")) (owners.get(process.id) ?? ungrouped).processes.push(process);
  return [...groups.values(), ungrouped];
}

/** The graph's groups and processes. They are undefined until they have been read. */
export function useDirectory() {
  const [state, setState] = useState<{ groups?: Group[]; error?: string }>({});
  const [revision, setRevision] = useState(0);
  useEffect(() => {
    let wanted = true;
    setState({});
    proxy.graphView({ directory: true }).then(
      (view) => wanted && setState({ groups: groupsOf(view) }),
      (error: unknown) => wanted && setState({ error: explain(error) }),
    );
    return () => {
      wanted = false;
    };
  }, [revision]);
  return { ...state, retry: useCallback(() => setRevision((count) => count + 1), []) };
}
