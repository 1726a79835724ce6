import { loadWords } from "./catalogue";

await Promise.all([loadWords("en"), loadWords("ru")]);
