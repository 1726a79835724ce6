import { Assets } from "../src/worker/Assets";
import { languagePacks } from "../src/worker/languagePacks";
import { stage, type Case } from "./case";

type Code = keyof typeof languagePacks;

/** A sentence takes one phrase from each list. Every token stands apart, so that they can be counted here. */
const LANGUAGES: Record<Code, { name: string; word: string; phrases: string[][] }> = {
  en: {
    name: "English",
    word: "invoice",
    phrases: [
      ["Then", "If the amount exceeds the agreed limit ,", "After the goods have been delivered ,", "Within five working days"],
      ["the storekeeper", "the head of the finance department", "an accountant", "the inspector who took the call", "the dispatcher"],
      ["checks", "registers", "must approve", "signs and forwards", "archives", "shall correct", "reviews"],
      ["the delivery note .", "each return request and tells the customer of any difference .", "the report , which is kept for a year ."],
    ],
  },
  ru: {
    name: "Russian",
    word: "заявка",
    phrases: [
      ["Затем", "Если сумма превышает согласованный лимит ,", "После доставки товара на склад", "В течение пяти рабочих дней"],
      ["кладовщик", "начальник финансового отдела", "бухгалтер", "инспектор , принявший звонок ,", "дежурный диспетчер"],
      ["проверяет", "регистрирует", "обязан утвердить", "подписывает и направляет", "сканирует", "должен исправить", "рассматривает"],
      ["товарную накладную .", "каждую заявку на возврат и сообщает клиенту о расхождениях .", "отчёт , который хранится один год ."],
    ],
  },
};

/** The lists' lengths share no factor, so no sentence comes twice. */
const SENTENCES = 4 * 5 * 7 * 3;

async function loader(code: Code): Promise<() => Promise<boolean>> {
  const data = await new Assets(languagePacks).get(code);
  if (!data) throw new Error(`The pack "${code}" could not be fetched.`);
  return () => stage("load", LANGUAGES[code].word, data);
}

export const loadPack = (code: Code): Case => ({
  title: `Load the ${LANGUAGES[code].name} pack`,
  unit: "pack",
  async prepare() {
    const load = await loader(code);
    return { units: 1, ours: () => load().then((usable) => () => Number(usable)) };
  },
});

export const analyse = (code: Code): Case => ({
  title: `Analyse ${LANGUAGES[code].name} sentences`,
  unit: "tokens",
  targetRate: 20_000,
  async prepare() {
    const load = await loader(code);
    await load();
    const sentences = Array.from({ length: SENTENCES }, (_, n) => LANGUAGES[code].phrases.map((list) => list[n % list.length]).join(" "));
    return { units: sentences.join(" ").split(" ").length, ours: () => stage("analyse", sentences).then((count) => () => count) };
  },
});
