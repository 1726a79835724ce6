import { getPreferences, usePreferences } from "../ui/preferences";
import { langOf, translator, type Lang, type Translate } from "./catalogue";

export type { Lang, MessageArgs, Translate } from "./catalogue";

export interface Messages {
  t: Translate;
  lang: Lang;
}

const messages: Record<Lang, Messages> = {
  en: { t: translator("en"), lang: "en" },
  ru: { t: translator("ru"), lang: "ru" },
};

/** The page's messages in the editor's language. The result keeps its identity until the language changes. */
export function useMessages(): Messages {
  return messages[langOf(usePreferences().langCode)];
}

/** The same, for code outside React. */
export const currentMessages = (): Messages => messages[langOf(getPreferences().langCode)];
