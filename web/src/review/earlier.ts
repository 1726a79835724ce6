import { proxy } from "../api";
import type { ReviewSummary, ReviewTurn } from "../worker/protocol";
import { reviewProxy } from "./api";
import { ReviewKeeper } from "./ReviewKeeper";

export interface Earlier {
  /** The newest first. */
  reviews: ReviewSummary[];
  /** The boards that exist, or null if the proxy could not say. */
  boards: string[] | null;
}

/** The stored reviews, with those that wait in the browser in place of their stored selves. */
export async function listReviews(boardsDir: string): Promise<Earlier> {
  await ReviewKeeper.adoptAbandoned(boardsDir);
  const [stored, boards] = await Promise.all([reviewProxy.list().catch(() => []), proxy.boards().catch(() => null)]);
  const waiting = [...ReviewKeeper.unstored].map(({ copy }) => copy.summary);
  const reviews = [...new Map([...stored, ...waiting].map((review) => [review.id, review])).values()];
  return { reviews: reviews.sort((a, b) => Date.parse(b.updated) - Date.parse(a.updated)), boards: boards?.map(({ name }) => name) ?? null };
}

export function summaryOf({ id, progress: { topic, phase, round } }: ReviewTurn, board: string): ReviewSummary {
  return { id, topic, board, phase, round, done: phase === "done", updated: new Date().toISOString() };
}

const keyOf = (board: string | null) => `boardwise.review-open.${board ?? ""}`;

/** Remembers which review a board was left in, or with no id forgets it. */
export function rememberOpen(board: string | null, id?: string): void {
  try {
    if (id) localStorage.setItem(keyOf(board), id);
    else localStorage.removeItem(keyOf(board));
  } catch {
    // With storage blocked, the review is resumed from the list.
  }
}

export function leftOpen(board: string | null): string | null {
  try {
    return localStorage.getItem(keyOf(board));
  } catch {
    return null;
  }
}
