interface Versioned {
  id: string;
  version: number;
  versionNonce: number;
}

export interface SceneDelta<Element> {
  reset: boolean;
  changed: Element[];
  order?: string[];
}

/** Remembers what the worker's copy of the scene holds, so that only the differences are sent. */
export class SceneMirror {
  private generation?: number;
  private stamps = new Map<string, string>();
  private order: string[] = [];

  /** Makes the next delta carry the whole scene. */
  forget(): void {
    this.generation = undefined;
  }

  /** Returns what turns this generation of the worker's scene into `elements`, and takes it as sent. */
  delta<Element extends Versioned>(elements: readonly Element[], generation: number): SceneDelta<Element> {
    const reset = generation !== this.generation;
    const stamps = new Map(elements.map((element) => [element.id, stamp(element)]));
    const changed = elements.filter(({ id }) => reset || this.stamps.get(id) !== stamps.get(id));
    const order = elements.map(({ id }) => id);
    const reordered = reset || order.length !== this.order.length || order.some((id, i) => id !== this.order[i]);
    this.generation = generation;
    this.stamps = stamps;
    this.order = order;
    return { reset, changed, order: reordered ? order : undefined };
  }
}

// Excalidraw edits elements in place, so identity says nothing.
function stamp({ version, versionNonce }: Versioned): string {
  return [version, versionNonce].join(":");
}
