import { json } from "../api";
import type { ModelFile, ModelSearch, ReviewProject, ReviewSummary } from "../worker/protocol";

interface Stored {
  version: string;
  /** Where the files are. */
  folder: string;
}

const review = (id: string) => `reviews/${encodeURIComponent(id)}`;

/** The proxy's routes that only a review needs. */
export const reviewProxy = {
  list: () => json<ReviewSummary[]>("GET", "reviews"),
  read: (id: string) => json<Stored & { state: string }>("GET", review(id)),
  /** Replaces the version `replaces`, or creates the review if that is empty. */
  write: (id: string, files: ModelFile[], replaces: string) => json<Stored>("PUT", review(id), { body: JSON.stringify({ files, replaces }) }),
  project: () => json<ReviewProject & { boardsDir: string }>("GET", "project"),
  search: (query: string) => json<ModelSearch>("POST", "search", { body: JSON.stringify({ query }) }),
};
