import { sharedState } from "../ui/sharedState";

const shown = sharedState<"sync" | "pull" | null>(null);

export const showGraphDialog = shown.set;
export const useGraphDialog = shown.useValue;
