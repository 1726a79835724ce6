import en from "../../../core/language/packs/en.pack?url";
import ru from "../../../core/language/packs/ru.pack?url";

/** The address of each language's pack. */
export const languagePacks = { en, ru };
