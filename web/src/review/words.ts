import en from "../../../core/message/en/page-review.json";
import ru from "../../../core/message/ru/page-review.json";
import { addWords } from "../i18n/catalogue";

addWords({ en, ru });
