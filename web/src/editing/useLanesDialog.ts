import { sharedState } from "../ui/sharedState";

/** An open dialog, and the lane whose name is to be typed in it. */
const request = sharedState<{ lane?: string } | null>(null);

export const showLanes = (lane?: string): void => request.set({ lane });
export const hideLanes = (): void => request.set(null);
export const useLanesDialog = request.useValue;
