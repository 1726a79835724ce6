import react from "@vitejs/plugin-react";
import { defineConfig } from "vitest/config";
import { completeRussian } from "./complete-russian.ts";
import { selfHostedFonts } from "./self-hosted-fonts.ts";

export default defineConfig({
  plugins: [react(), selfHostedFonts(), completeRussian()],
  worker: { format: "es" },
  server: { fs: { allow: [".."] } },
  build: {
    outDir: "../proxy/internal/page/dist",
    emptyOutDir: true,
    license: { fileName: "licences.json" },
    assetsInlineLimit: 0,
    reportCompressedSize: false,
    chunkSizeWarningLimit: 2000,
  },
  test: { setupFiles: ["src/i18n/testSetup.ts"], include: ["src/**/*.test.{ts,tsx}", "judges/*.test.ts"] },
});
