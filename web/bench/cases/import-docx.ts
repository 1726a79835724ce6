import { importWorker } from "../../src/worker/modules";
import type { Case } from "../case";
import { manualImport } from "../importing";
import { PAGES } from "../manual";
import reading from "./read-docx";

export default {
  title: "Import a DOCX",
  peer: { name: "mammoth, reading alone", target: 5 },
  unit: "pages",
  prepare: async () => ({ ...(await reading.prepare()), ours: await manualImport(importWorker, PAGES) }),
} satisfies Case;
