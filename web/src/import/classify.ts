const CANVAS_EXTENSIONS = /\.(excalidraw|excalidrawlib)$/i;
const CANVAS_TYPES = /^(image\/(png|jpeg|jfif|gif|webp|bmp|avif|svg\+xml|x-icon)|application\/vnd\.excalidraw)/;

/** Whether a drag of this media type is surely for Excalidraw. Names are hidden until the drop. */
export function isCanvasType(type: string): boolean {
  return CANVAS_TYPES.test(type);
}

/** Images and Excalidraw's own files (older ones end in .json) keep their usual meaning. */
export function isDocument(file: { name: string; type: string }): boolean {
  return !isCanvasType(file.type) && !CANVAS_EXTENSIONS.test(file.name) && !/\.json$/i.test(file.name);
}

/** Whether pasted text is long enough to describe a process, and is not a drawing in text form. */
export function looksLikeProse(text: string): boolean {
  if (/^\s*([{<]|(flowchart|graph|sequenceDiagram|classDiagram)\b)/.test(text)) return false;
  const sentences = text.slice(0, 20_000).split(/[.!?;]\s+|\n/);
  return sentences.filter((sentence) => (sentence.match(/\p{L}{2,}/gu)?.length ?? 0) >= 3).length >= 2;
}
