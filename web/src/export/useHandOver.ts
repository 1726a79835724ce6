import { sharedState } from "../ui/sharedState";

const shown = sharedState(false);

export const showHandOver = (): void => shown.set(true);
export const hideHandOver = (): void => shown.set(false);
export const useHandOver = shown.useValue;
