import type { ExcalidrawImperativeAPI } from "@excalidraw/excalidraw/types";
import { useCallback, useMemo, useSyncExternalStore } from "react";
import { outlineOf } from "./outline";
import { isLine, legOf } from "./route";

interface Props {
  editor: ExcalidrawImperativeAPI;
  /** Nodes and arrows, in the order of the run. */
  path: readonly string[];
}

/** Draws the run that shows a fault, in scene coordinates: numbered nodes, and chevrons along its arrows. */
export function FlowPath({ editor, path }: Props) {
  const ids = useMemo(() => new Set(path), [path]);
  const onPath = () => editor.getSceneElements().filter(({ id }) => ids.has(id));
  const subscribe = useCallback((notify: () => void) => editor.onChange(notify), [editor]);
  // Excalidraw edits elements in place, so only their versions tell when to draw again.
  useSyncExternalStore(subscribe, () => onPath().reduce((sum, { version, versionNonce }) => sum + version + versionNonce, 0));

  const byId = new Map(onPath().map((element) => [element.id, element]));
  const run = [...ids].flatMap((id) => byId.get(id) ?? []);
  return (
    <g className="flow-path">
      {run.map((element, i) => {
        if (!isLine(element)) return null;
        const leg = legOf(element, run[i - 1]);
        return (
          <g key={element.id} data-element={element.id}>
            <path className="flow-path-leg" d={leg.path} />
            {leg.chevrons.map((place, k) => (
              <g key={k} transform={place}>
                <path className="flow-path-chevron" d="M-5 -6 6 0-5 6-2 0z" />
              </g>
            ))}
          </g>
        );
      })}
      {run
        .filter((element) => !isLine(element))
        .map((node, i) => {
          const { path: d, transform } = outlineOf(node);
          // On the outline, across from the severity badge.
          const inset = node.type === "diamond" ? 0.25 : node.type === "ellipse" ? 0.15 : 0;
          return (
            <g key={node.id} data-element={node.id}>
              <path className="flow-path-node" d={d} transform={transform} />
              <g transform={`translate(${[node.x + node.width * inset - 7, node.y + node.height * inset - 7].join(" ")})`}>
                <g className="flow-path-number">
                  <circle r="9" />
                  <text>{i + 1}</text>
                </g>
              </g>
            </g>
          );
        })}
    </g>
  );
}
