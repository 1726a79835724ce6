import { langOf, translator } from "../i18n/catalogue";
import { getPreferences } from "../ui/preferences";

/** A failed request. `message` is in the page's language; `status` is 0 if the proxy could not be reached. */
export class ApiError extends Error {
  constructor(
    readonly status: number,
    readonly code: string,
    message: string,
  ) {
    super(message);
  }
}

export const unreachable = (): ApiError => new ApiError(0, "page.unreachable", translator(langOf(getPreferences().langCode))("page.unreachable"));
export const hasStatus = (error: unknown, status: number): boolean => error instanceof ApiError && error.status === status;
export const isOffline = (error: unknown): boolean => hasStatus(error, 0);
export const explain = (error: unknown): string => (error instanceof Error ? error.message : String(error));

interface Options {
  body?: string;
  headers?: Record<string, string>;
}

// Long enough for the largest board, and short enough that a hung proxy does not hold up saving for ever.
const timeoutMs = 60_000;

export async function request(method: string, path: string, options: Options = {}): Promise<{ text: string; headers: Headers }> {
  const lang = langOf(getPreferences().langCode);
  let response: Response;
  let text: string;
  try {
    response = await fetch(`/api/${path}`, {
      method,
      body: options.body,
      headers: { "Accept-Language": lang, ...(options.body && { "Content-Type": "application/json" }), ...options.headers },
      cache: "no-store",
      signal: AbortSignal.timeout(timeoutMs),
    });
    text = await response.text();
  } catch {
    throw unreachable();
  }
  if (response.ok || response.status === 304) return { text, headers: response.headers };
  const { status } = response;
  const failure = parseFailure(text) ?? { code: "page.bad-answer", message: translator(lang)("page.bad-answer", { status }) };
  throw new ApiError(status, failure.code, failure.message);
}

function parseFailure(text: string): { code: string; message: string } | undefined {
  try {
    return JSON.parse(text).error;
  } catch {
    return undefined;
  }
}
