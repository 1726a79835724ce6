import mammoth from "mammoth";
import { stage, type Case } from "../case";
import { manualDocx, PAGES, pagesIn } from "../manual";

export default {
  title: "Read a DOCX",
  peer: { name: "mammoth", target: 1 },
  unit: "pages",
  async prepare() {
    const data = await manualDocx();
    return {
      units: PAGES,
      async ours() {
        const text = await stage("read", { name: "manual.docx" }, data);
        return () => pagesIn(text);
      },
      async peer() {
        const { value } = await mammoth.extractRawText({ arrayBuffer: data.slice().buffer });
        return () => pagesIn(value);
      },
    };
  },
} satisfies Case;
