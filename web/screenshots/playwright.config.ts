import { defineConfig } from "@playwright/test";
import base from "../playwright.config";

export default defineConfig({ ...base, workers: 1, testDir: ".", testMatch: "guide.ts", outputDir: "../../bin/screenshots" });
