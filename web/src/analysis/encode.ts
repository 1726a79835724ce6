type Fields = Partial<Record<string, unknown>>;

/** The fields that core/scene reads. The rest is nearly half of an element's JSON. */
export const readFields = (e: Fields) => ({
  id: e.id,
  type: e.type,
  x: e.x,
  y: e.y,
  width: e.width,
  height: e.height,
  angle: e.angle,
  backgroundColor: e.backgroundColor,
  strokeStyle: e.strokeStyle,
  groupIds: e.groupIds,
  originalText: e.originalText,
  text: e.text,
  name: e.name,
  fontSize: e.fontSize,
  containerId: e.containerId,
  points: e.points,
  startBinding: e.startBinding,
  endBinding: e.endBinding,
  startArrowhead: e.startArrowhead,
  endArrowhead: e.endArrowhead,
  customData: e.customData,
});

/** Live elements as the analysis module takes them: JSON, one on a line. */
export const encode = (elements: readonly object[]): Uint8Array => new TextEncoder().encode(elements.map((element) => JSON.stringify(readFields(element))).join("\n"));
