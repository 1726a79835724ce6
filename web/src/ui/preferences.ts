import { useSyncExternalStore } from "react";

export interface Preferences {
  theme: "light" | "dark" | "system";
  /** One of Excalidraw's language codes. */
  langCode: string;
  inspectorCollapsed?: boolean;
}

const storageKey = "boardwise.preferences";
const listeners = new Set<() => void>();
let current: Preferences | undefined;

function load(): Preferences {
  const defaults: Preferences = { theme: "system", langCode: navigator.language.startsWith("ru") ? "ru-RU" : "en" };
  try {
    return { ...defaults, ...JSON.parse(localStorage.getItem(storageKey) ?? "{}") };
  } catch {
    return defaults;
  }
}

export const getPreferences = (): Preferences => (current ??= load());

export function setPreferences(change: Partial<Preferences>): void {
  current = { ...getPreferences(), ...change };
  listeners.forEach((listener) => listener());
  try {
    localStorage.setItem(storageKey, JSON.stringify(current));
  } catch {
    // With storage blocked, the choice lasts until the tab closes.
  }
}

function subscribe(listener: () => void) {
  listeners.add(listener);
  return () => void listeners.delete(listener);
}

export const usePreferences = (): Preferences => useSyncExternalStore(subscribe, getPreferences);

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
