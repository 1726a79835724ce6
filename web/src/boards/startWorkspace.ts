import { proxy } from "../api";
import { Workspace } from "./Workspace";

/** Makes the tab's workspace and ties it to the address bar, the proxy's news and the closing of the tab. */
export function startWorkspace(): Workspace {
  const workspace = new Workspace();

  // Browsers allow six connections to a host, so only tabs in view hold one open.
  let stopWatching: (() => void) | undefined;
  const watchWhileVisible = () => {
    stopWatching?.();
    stopWatching = undefined;
    if (document.hidden) {
      workspace.savers.shelveAtOnce();
      void workspace.savers.flush();
      return;
    }
    stopWatching = proxy.watch(
      ({ name, version }) => void workspace.diskChanged(name, version),
      () => void workspace.catchUp(),
    );
  };

  void workspace.followAddress().then(() => {
    watchWhileVisible();
    document.addEventListener("visibilitychange", watchWhileVisible);
  });
  addEventListener("popstate", () => void workspace.followAddress());
  addEventListener("keydown", (event) => {
    if (event.code !== "KeyS" || !(event.ctrlKey || event.metaKey) || event.shiftKey || event.altKey) return;
    // Out of habit, people save; the browser would offer to download the page.
    event.preventDefault();
    void workspace.savers.flush();
  });
  addEventListener("pagehide", () => workspace.savers.shelveAtOnce());
  addEventListener("beforeunload", (event) => {
    if (workspace.savers.shelveAtOnce()) return;
    event.preventDefault();
    void workspace.savers.flush();
  });
  return workspace;
}
