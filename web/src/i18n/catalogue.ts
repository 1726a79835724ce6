export type Lang = "en" | "ru";
export type MessageArgs = Record<string, string | number>;
export type Translate = (key: string, args?: MessageArgs) => string;

type Catalogue = Record<string, string | Partial<Record<Intl.LDMLPluralRule, string>>>;

const merge = (files: Record<string, Catalogue>): Catalogue => Object.assign({}, ...Object.values(files));

const catalogues: Record<Lang, Catalogue> = {
  en: merge(import.meta.glob<Catalogue>(["../../../core/message/en/page*.json", "!**/page-review.json"], { eager: true, import: "default" })),
  ru: merge(import.meta.glob<Catalogue>(["../../../core/message/ru/page*.json", "!**/page-review.json"], { eager: true, import: "default" })),
};

/** Takes the words of a part of the page that is loaded later, and so is left out above. */
export function addWords({ en, ru }: Record<Lang, Catalogue>): void {
  Object.assign(catalogues.en, en);
  Object.assign(catalogues.ru, ru);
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
