/** The files that a module asks for. Each is downloaded once and kept here, so that a new worker needs no server. */
export class Assets {
  private readonly urls: Record<string, string>;
  private readonly downloads = new Map<string, Promise<Uint8Array>>();

  constructor(urls: Record<string, string>) {
    this.urls = urls;
  }

  /** Null if the file could not be fetched. Asking again then tries again. */
  async get(name: string): Promise<Uint8Array | null> {
    const url = this.urls[name];
    if (url === undefined) return null;
    const content = this.downloads.get(name) ?? download(url);
    this.downloads.set(name, content);
    return content.catch(() => {
      this.downloads.delete(name);
      return null;
    });
  }
}

async function download(url: string): Promise<Uint8Array> {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`${url}: ${response.status}`);
  return new Uint8Array(await response.arrayBuffer());
}
