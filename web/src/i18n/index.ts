import { getPreferences, keepForNextVisit, setPreferences, usePreferences } from "../ui/preferences";
import { langOf, loadWords, translator, type Lang, type Translate } from "./catalogue";

export type { Lang, MessageArgs, Translate } from "./catalogue";

interface Messages {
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

export const loadCurrentWords = (): Promise<void> => loadWords(currentMessages().lang);

let lastChosen: string | undefined;

/** Switches to one of Excalidraw's languages, once our words for it are here. */
export async function chooseLanguage(langCode: string): Promise<void> {
  lastChosen = langCode;
  keepForNextVisit({ langCode });
  await loadWords(langOf(langCode));
  if (lastChosen === langCode) setPreferences({ langCode });
}
