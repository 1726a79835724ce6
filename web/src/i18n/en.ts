import type { Catalogue } from "./catalogue";

export const areas = import.meta.glob<Catalogue>("../../../core/message/en/page*.json", { eager: true, import: "default" });
