import { reviewProxy } from "../review/api";
import { ReviewKeeper } from "../review/ReviewKeeper";

/** The states that were read last, by board and then by id. */
const lastRead = new Map<string, Map<string, string>>();

/** The states of a board's reviews, with the answers that still wait in the browser. Not `complete` if the stored ones were never read. */
export async function reviewsOf(board: string): Promise<{ states: string[]; complete: boolean }> {
  await readStored(board).then((read) => lastRead.set(board, read), () => undefined);
  const states = new Map(lastRead.get(board));
  for (const { copy } of ReviewKeeper.unstored) if (copy.summary.board === board) states.set(copy.summary.id, copy.state);
  return { states: [...states.values()], complete: lastRead.has(board) };
}

async function readStored(board: string): Promise<Map<string, string>> {
  const own = (await reviewProxy.list()).filter((review) => review.board === board);
  return new Map(await Promise.all(own.map(async ({ id }) => [id, (await reviewProxy.read(id)).state] as const)));
}
