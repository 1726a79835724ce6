import { useSyncExternalStore } from "react";
import { sharedState } from "./sharedState";

interface Preferences {
  theme: "light" | "dark" | "system";
  /** One of Excalidraw's language codes. */
  langCode: string;
  inspectorCollapsed?: boolean;
}

const storageKey = "boardwise.preferences";

function load(): Preferences {
  const defaults: Preferences = { theme: "system", langCode: navigator.language.startsWith("ru") ? "ru-RU" : "en" };
  try {
    return { ...defaults, ...JSON.parse(localStorage.getItem(storageKey) ?? "{}") };
  } catch {
    return defaults;
  }
}

let stored: Preferences | undefined;
const chosen = sharedState<Preferences | null>(null);

export const getPreferences = (): Preferences => chosen.get() ?? (stored ??= load());
export const usePreferences = (): Preferences => chosen.useValue() ?? getPreferences();

export function setPreferences(change: Partial<Preferences>): void {
  chosen.set({ ...getPreferences(), ...change });
  keepForNextVisit(change);
}

/** Stores a choice without putting it into effect. */
export function keepForNextVisit(change: Partial<Preferences>): void {
  try {
    localStorage.setItem(storageKey, JSON.stringify({ ...getPreferences(), ...change }));
  } catch {
    // With storage blocked, the choice lasts until the tab closes.
  }
}

const systemDark = () => matchMedia("(prefers-color-scheme: dark)");

function subscribeToSystem(listener: () => void) {
  const query = systemDark();
  query.addEventListener("change", listener);
  return () => query.removeEventListener("change", listener);
}

/** The theme in effect, with "system" resolved. */
export function useTheme(): "light" | "dark" {
  const { theme } = usePreferences();
  const system = useSyncExternalStore(subscribeToSystem, () => (systemDark().matches ? "dark" : "light"));
  return theme === "system" ? system : theme;
}
