export const median = (times: number[]) => times.toSorted((a, b) => a - b)[times.length >> 1]!;
export const spread = (times: number[]) => `${median(times).toFixed(1)} ms (${Math.min(...times).toFixed(1)} to ${Math.max(...times).toFixed(1)})`;
