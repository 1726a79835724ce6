import { getDocument, GlobalWorkerOptions, PDFWorker } from "pdfjs-dist";
import workerSrc from "pdfjs-dist/build/pdf.worker.min.mjs?url";
import { stage, type Case } from "../case";
import { manualPdf, PAGES, pagesIn } from "../manual";

export default {
  title: "Read a PDF",
  peer: { name: "pdfjs-dist", target: 1.5 },
  unit: "pages",
  async prepare() {
    const data = await manualPdf();
    GlobalWorkerOptions.workerSrc = workerSrc;
    const worker = new PDFWorker();
    return {
      units: PAGES,
      async ours() {
        const text = await stage("read", { name: "manual.pdf" }, data);
        return () => pagesIn(text);
      },
      async peer() {
        const task = getDocument({ data: data.slice(), worker });
        const pdf = await task.promise;
        const pages = await Promise.all(Array.from({ length: pdf.numPages }, async (_, i) => (await pdf.getPage(i + 1)).getTextContent()));
        await task.destroy();
        // An item can end inside a word, at a ligature.
        const text = pages.flatMap(({ items }) => items.map((item) => ("str" in item ? item.str : ""))).join("");
        return () => (pages.length === PAGES ? pagesIn(text) : pages.length);
      },
    };
  },
} satisfies Case;
