import { isOffline, proxy, unreachable } from "../api";
import type { BoardStore } from "./names";

/**
 * The boards of one folder. The proxy can stop and another project's start at the same address, and for these
 * boards that is no proxy at all. `served` is the folder that the page last heard of.
 */
export function folderStore(folder: () => string, served: () => string): BoardStore {
  let afterGap = false;
  const within =
    <Args extends unknown[], Result>(call: (...args: Args) => Promise<Result>) =>
    async (...args: Args): Promise<Result> => {
      try {
        if (folder() !== (afterGap ? (await proxy.settings()).boardsDir : served())) throw unreachable();
        afterGap = false;
        return await call(...args);
      } catch (error) {
        afterGap ||= isOffline(error);
        throw error;
      }
    };
  return { boards: within(proxy.boards), readBoard: within(proxy.readBoard), writeBoard: within(proxy.writeBoard) };
}
