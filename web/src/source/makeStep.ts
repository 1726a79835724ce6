import { hashElementsVersion } from "@excalidraw/excalidraw";
import type { ExcalidrawImperativeAPI } from "@excalidraw/excalidraw/types";
import { applyDelta } from "../panel/applyDelta";
import { select } from "../panel/viewport";
import { importWorker } from "../worker/modules";
import type { SourceRecord } from "../worker/protocol";

/** Draws a sentence as a step and selects it, as one undo step. */
export async function makeStep(editor: ExcalidrawImperativeAPI, record: SourceRecord, sentence: number, now: string, lang: string): Promise<void> {
  let sent = 0;
  const params = () => {
    const elements = [...editor.getSceneElements()];
    sent = hashElementsVersion(elements);
    return { elements, record, sentence, now };
  };
  let made;
  // An edit made meanwhile would be overwritten, so the step is then worked out again.
  do made = await importWorker.call("makeStep", params, { lang });
  while (sent !== hashElementsVersion(editor.getSceneElements()));
  applyDelta(editor, made.delta);
  await select(editor, made.element);
}
