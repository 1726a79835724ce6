export type Lang = "en" | "ru";
export type MessageArgs = Record<string, string | number>;
export type Translate = (key: string, args?: MessageArgs) => string;

export type Catalogue = Record<string, string | Partial<Record<Intl.LDMLPluralRule, string>>>;

const catalogues: Record<Lang, Catalogue> = { en: {}, ru: {} };

/** Fetches the page's words in one language. Until then its messages are bare keys. */
export async function loadWords(lang: Lang): Promise<void> {
  const { areas } = await (lang === "ru" ? import("./ru") : import("./en"));
  Object.assign(catalogues[lang], ...Object.values(areas));
}

/** The catalogue for a language tag: anything but Russian means English. */
export const langOf = (code: string): Lang => (/^ru\b/i.test(code) ? "ru" : "en");

/** Words messages as core/message does: {placeholders} filled in one pass, plural forms chosen by `count`. */
export function translator(lang: Lang): Translate {
  const plurals = new Intl.PluralRules(lang);
  return (key, args = {}) => {
    const entry = catalogues[lang][key] ?? key;
    const wording = typeof entry === "string" ? entry : (entry[plurals.select(Number(args.count))] ?? entry.other ?? key);
    return wording.replace(/\{(\w+)\}/g, (placeholder, name: string) => String(args[name] ?? placeholder));
  };
}
