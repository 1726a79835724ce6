export interface Versioned {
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
  // Excalidraw edits elements in place, so identity says nothing.
  private stamps: Versioned[] = [];

  /** Makes the next delta carry the whole scene. */
  forget(): void {
    this.generation = undefined;
  }

  /** Returns what turns this generation of the worker's scene into `elements`, and takes it as sent. */
  delta<Element extends Versioned>(elements: readonly Element[], generation: number): SceneDelta<Element> {
    const reset = generation !== this.generation;
    const held = reset ? [] : this.stamps;
    const reordered = reset || elements.length !== held.length || elements.some(({ id }, i) => id !== held[i]?.id);
    const byId = reordered ? new Map(held.map((stamp) => [stamp.id, stamp])) : undefined;
    const changed = elements.filter(({ id, version, versionNonce }, i) => {
      const stamp = byId ? byId.get(id) : held[i];
      return !stamp || stamp.version !== version || stamp.versionNonce !== versionNonce;
    });
    this.generation = generation;
    this.stamps = elements.map(({ id, version, versionNonce }) => ({ id, version, versionNonce }));
    return { reset, changed, order: reordered ? elements.map(({ id }) => id) : undefined };
  }
}
