import { hasStatus, type proxy } from "../api";

export type BoardStore = Pick<typeof proxy, "boards" | "readBoard" | "writeBoard">;

// This leaves room for a number and the date of a snapshot in a 255-byte file name.
const longestNameBytes = 160;

/** Turns any title into a name that every file system accepts. */
export function safeName(title: string): string {
  const characters = [...title.replace(/[\p{Cc}/\\:*?"<>|\s]+/gu, " ").replace(/^[. ]+/, "")].slice(0, longestNameBytes);
  while (new TextEncoder().encode(characters.join("")).length > longestNameBytes) characters.pop();
  return characters.join("").replace(/[. ]+$/, "");
}

/** Stores a new board as "Name", or "Name 2" and so on if that is taken. */
export async function createUnderFreeName(store: BoardStore, wanted: string, content: string): Promise<{ name: string; version: string }> {
  const taken = new Set((await store.boards()).map((board) => board.name.toLowerCase()));
  for (let number = 1, refusals = 0; ; number++) {
    const name = number === 1 ? wanted : `${wanted} ${number}`;
    if (taken.has(name.toLowerCase())) continue;
    try {
      return { name, version: await store.writeBoard(name, content, null) };
    } catch (error) {
      if (!hasStatus(error, 412) || ++refusals > 20) throw error;
    }
  }
}
