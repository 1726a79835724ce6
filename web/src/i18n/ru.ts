import type { Catalogue } from "./catalogue";

export const areas = import.meta.glob<Catalogue>("../../../core/message/ru/page*.json", { eager: true, import: "default" });
