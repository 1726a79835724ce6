import { expect, test } from "vitest";
import { timestamp } from "./clock";

const now = new Date("2026-03-19T22:30:00Z");

test.each([
  ["UTC", "2026-03-19T22:30:00+00:00"],
  ["Asia/Kolkata", "2026-03-20T04:00:00+05:30"],
  ["America/St_Johns", "2026-03-19T20:00:00-02:30"],
  ["", timestamp(now)],
])("writes the time in the zone %j", (zone, want) => {
  expect(timestamp(now, zone)).toBe(want);
});
