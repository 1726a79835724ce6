import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { ApiError } from "../api";
import { BoardSaver, type Draft } from "./BoardSaver";
import { safeName, type BoardStore } from "./names";

const scene = (note: string) => JSON.stringify({ type: "excalidraw", elements: [], note });
const offline = new ApiError(0, "offline", "offline");

/** A folder in memory whose versions are the contents themselves. */
class Folder implements BoardStore {
  readonly files = new Map([["Plan", scene("first")]]);
  writes = 0;
  beforeWrite: () => unknown = () => undefined;
  afterWrite: () => unknown = () => undefined;

  boards = async () => [...this.files.keys()].map((name) => ({ name, modified: "", size: 0 }));

  async readBoard(name: string, held?: string | null) {
    const content = this.files.get(name);
    if (content === undefined) throw new ApiError(404, "missing", "missing");
    return { content: content === held ? "" : content, version: content };
  }

  async writeBoard(name: string, content: string, replaces: string | null) {
    await this.beforeWrite();
    if ((this.files.get(name) ?? null) !== replaces) throw new ApiError(412, "mismatch", "mismatch");
    this.files.set(name, content);
    this.writes++;
    await this.afterWrite();
    return content;
  }
}

function setUp(version: string | null = scene("first")) {
  const folder = new Folder();
  const seen = { draft: null as Draft | null, replaced: [] as string[] };
  const host = {
    store: folder,
    keepDraft: async (draft: Draft) => void (seen.draft = draft),
    dropDraft: async () => void (seen.draft = null),
    onChange: () => undefined,
    onReplaced: (content: string) => void seen.replaced.push(content),
  };
  const saver = new BoardSaver(host, "Plan", version);
  return { folder, seen, host, saver, edit: (note: string) => saver.edit(() => scene(note)) };
}

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

test("a burst of edits is one save", async () => {
  const { folder, saver, edit } = setUp();
  ["a", "b", "c"].forEach(edit);
  expect(saver.state.kind).toBe("saving");
  await vi.runAllTimersAsync();
  expect([folder.files.get("Plan"), folder.writes, saver.state.kind]).toEqual([scene("c"), 1, "saved"]);
});

test("edits without a pause are still saved", async () => {
  const { folder, edit } = setUp();
  for (let i = 0; i < 60; i++) {
    edit(String(i));
    await vi.advanceTimersByTimeAsync(100);
  }
  expect(folder.writes).toBe(1);
});

test("an edit made during a save is saved after it", async () => {
  const { folder, saver, edit } = setUp();
  folder.afterWrite = vi.fn().mockImplementationOnce(() => edit("later"));
  edit("sooner");
  await saver.flush();
  expect(saver.state.kind).toBe("saving");
  await vi.runAllTimersAsync();
  expect(folder.files.get("Plan")).toBe(scene("later"));
});

test("offline edits are shelved, then saved", async () => {
  const { folder, seen, saver, edit } = setUp();
  folder.beforeWrite = vi.fn().mockRejectedValueOnce(offline);
  edit("mine");
  await saver.flush();
  expect([saver.state.kind, seen.draft?.content]).toEqual(["offline", scene("mine")]);
  await vi.runAllTimersAsync();
  expect([saver.state.kind, seen.draft, folder.files.get("Plan")]).toEqual(["saved", null, scene("mine")]);
});

test("a refusal shows its cause", async () => {
  const { folder, saver, edit } = setUp();
  folder.beforeWrite = () => Promise.reject(new ApiError(500, "full", "The disk is full."));
  edit("mine");
  await saver.flush();
  expect(saver.state).toEqual({ kind: "failed", cause: "The disk is full." });
});

test("a save whose answer was lost is no conflict, even for the next tab", async () => {
  const { folder, seen, host, saver, edit } = setUp();
  folder.afterWrite = vi.fn().mockRejectedValueOnce(offline);
  edit("landed");
  await saver.flush();
  const draft = seen.draft!;
  const next = new BoardSaver(host, draft.name, draft.version, draft.unconfirmed);
  next.edit(() => scene("newer"));
  await next.flush();
  expect([next.state.kind, folder.files.get("Plan")]).toEqual(["saved", scene("newer")]);
});

test.each([
  ["keepMine", "mine", "theirs", []],
  ["keepTheirs", "theirs", "mine", [scene("theirs")]],
] as const)("%s keeps both versions of a conflict", async (choice, board, copy, replaced) => {
  const { folder, seen, saver, edit } = setUp();
  folder.files.set("Plan", scene("theirs"));
  edit("mine");
  await saver.flush();
  expect([saver.state, folder.writes, seen.draft?.content]).toEqual([{ kind: "conflict", conflict: "changed" }, 0, scene("mine")]);
  await saver[choice]("Copy");
  expect(Object.fromEntries(folder.files)).toEqual({ Plan: scene(board), Copy: scene(copy) });
  expect([saver.state.kind, seen.replaced, seen.draft]).toEqual(["saved", replaced, null]);
});

test("an outside change is shown, and the echo of a save is not", async () => {
  const { folder, seen, saver, edit } = setUp();
  edit("mine");
  await Promise.all([saver.flush(), saver.checkDisk(scene("mine"))]);
  folder.files.set("Plan", scene("theirs"));
  await saver.checkDisk(scene("theirs"));
  expect(seen.replaced).toEqual([scene("theirs")]);
});

test("a damaged file is never overwritten", async () => {
  const { folder, saver, edit } = setUp();
  folder.files.set("Plan", "<<<<<<<");
  edit("mine");
  await saver.flush();
  expect(saver.state).toEqual({ kind: "conflict", conflict: "damaged" });
  await saver.saveAsNew(() => scene("mine"));
  expect(Object.fromEntries(folder.files)).toEqual({ Plan: "<<<<<<<", "Plan 2": scene("mine") });
});

test("a file that goes and comes back needs no choice", async () => {
  const { folder, saver } = setUp();
  folder.files.delete("Plan");
  await saver.checkDisk("");
  expect(saver.state).toEqual({ kind: "conflict", conflict: "gone" });
  folder.files.set("Plan", scene("first"));
  await saver.checkDisk(scene("first"));
  expect(saver.state.kind).toBe("saved");
});

test("a new board takes a free name", async () => {
  const { folder, saver, edit } = setUp(null);
  edit("new");
  await saver.flush();
  expect([saver.name, Object.fromEntries(folder.files)]).toEqual(["Plan 2", { Plan: scene("first"), "Plan 2": scene("new") }]);
});

test("a removed board is not brought back by a late edit", async () => {
  const { folder, saver, edit } = setUp();
  await saver.close(async () => folder.files.delete("Plan"));
  edit("late");
  await vi.runAllTimersAsync();
  expect([folder.files.size, saver.hasEdits]).toEqual([0, false]);
});

test("titles become names that a file system accepts", () => {
  expect(safeName("../Закупки: план/факт? ")).toBe("Закупки план факт");
  expect(safeName("я".repeat(300))).toHaveLength(80);
});
