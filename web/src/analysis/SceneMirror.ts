import type { AnalyzingStretch } from "../worker/protocol";

export interface Versioned {
  id: string;
  version: number;
  versionNonce: number;
  isDeleted?: boolean;
}

export interface SceneDelta<Element> {
  reset: boolean;
  changed: Element[];
  order?: AnalyzingStretch[];
}

/** Remembers what the worker's copy of the scene holds, so that only the differences are sent. */
export class SceneMirror {
  // Excalidraw edits elements in place, so identity says nothing.
  private stamps?: Versioned[];

  /** Makes the next delta carry the whole scene. */
  forget(): void {
    this.stamps = undefined;
  }

  /** Returns what turns the worker's scene into this one, and takes it as sent. */
  delta<Element extends Versioned>(scene: readonly Element[]): SceneDelta<Element> {
    const [held, elements] = [this.stamps, scene.filter(({ isDeleted }) => !isDeleted)];
    this.stamps = elements.map(({ id, version, versionNonce }) => ({ id, version, versionNonce }));
    if (!held) return { reset: true, changed: elements };
    if (elements.length === held.length && elements.every(({ id }, i) => id === held[i]?.id)) {
      return { reset: false, changed: elements.filter((element, i) => differs(element, held[i])) };
    }
    const places = new Map<string, number>();
    held.forEach(({ id }, place) => places.set(id, place));
    return { reset: false, changed: elements.filter((element) => differs(element, held[places.get(element.id) ?? -1])), order: stretches(elements, places) };
  }
}

const differs = (element: Versioned, stamp?: Versioned) => !stamp || element.version !== stamp.version || element.versionNonce !== stamp.versionNonce;

/** Tells an order by the stretches of the old one that it keeps, which are few however large the board is. */
function stretches(elements: readonly Versioned[], places: Map<string, number>): AnalyzingStretch[] {
  const order: AnalyzingStretch[] = [];
  for (const { id } of elements) {
    const [from, last] = [places.get(id), order.at(-1)];
    if (from === undefined) order.push({ from: 0, count: 0, id });
    else if (last?.count && last.from + last.count === from) last.count++;
    else order.push({ from, count: 1 });
  }
  return order;
}
