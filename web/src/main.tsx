import "@excalidraw/excalidraw/index.css";
import "./ui/ui.css";
import "./boards/boards.css";
import { createRoot } from "react-dom/client";
import { App } from "./App";
import { startWorkspace } from "./boards/startWorkspace";
import { loadCurrentWords } from "./i18n";
import { catchDroppedFocus } from "./ui/focus";

const root = document.getElementById("root")!;
catchDroppedFocus(root);
void loadCurrentWords().then(() => createRoot(root).render(<App workspace={startWorkspace()} />));
