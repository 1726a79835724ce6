import { defineConfig } from "@playwright/test";
import base from "../playwright.config";

export default defineConfig({ ...base, workers: 1, testDir: ".", testMatch: ["run.ts", "bytes.ts", "drag.ts"], timeout: 600_000, outputDir: "../../bin/bench/results" });
