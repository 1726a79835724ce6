import { expect, test } from "vitest";
import { frame, READABLE_ZOOM } from "./frame";

const area = { left: 0, top: 100, right: 1000, bottom: 700 };
const step = { left: 2000, top: 0, right: 2200, bottom: 100 };

test("centres what is out of sight, at the analyst's zoom", () => {
  expect(frame(step, area, { scrollX: 0, scrollY: 0, zoom: 2 })).toEqual({ zoom: 2, scrollX: -1850, scrollY: 150 });
});

test("leaves the view alone when the target is in sight", () => {
  const view = { scrollX: -1900, scrollY: 200, zoom: 1 };
  expect(frame(step, area, view)).toEqual(view);
});

test("shows a long board from its start, at a readable zoom", () => {
  const view = frame({ left: 40, top: 0, right: 9000, bottom: 400 }, area);
  expect(view).toMatchObject({ zoom: READABLE_ZOOM, scrollX: -40 });
});
