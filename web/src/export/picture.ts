import { exportToSvg } from "@excalidraw/excalidraw";
import type { ExcalidrawImperativeAPI } from "@excalidraw/excalidraw/types";

/** Loads the part of Excalidraw's export that it would otherwise ask for at the last moment. */
export function preparePicture(): void {
  import("../ui/wholeFonts").catch(() => undefined);
}

/** The board as Excalidraw draws it in the light theme. It is `complete` if all its fonts are inside. */
export async function drawPicture(editor: ExcalidrawImperativeAPI): Promise<{ svg: string; complete: boolean }> {
  const { viewBackgroundColor } = editor.getAppState();
  const picture: SVGSVGElement = await exportToSvg({
    elements: editor.getSceneElements(),
    files: editor.getFiles(),
    appState: { viewBackgroundColor, exportBackground: true, exportWithDarkMode: false, exportEmbedScene: false },
    exportPadding: 16,
  });
  // A font that could not be fetched is left as an address, which means nothing on another machine.
  const linkedFont = /@font-face\s*\{[^}]*url\((?!data:)[^}]*\}/g;
  let complete = true;
  for (const style of picture.querySelectorAll("style")) {
    const embedded = style.innerHTML.replace(linkedFont, "");
    complete &&= embedded === style.innerHTML;
    style.innerHTML = embedded;
  }
  return { svg: new XMLSerializer().serializeToString(picture), complete };
}
