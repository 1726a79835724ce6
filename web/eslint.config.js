import js from "@eslint/js";
import reactHooks from "eslint-plugin-react-hooks";
import { defineConfig } from "eslint/config";
import tseslint from "typescript-eslint";

export default defineConfig(
  { ignores: ["test-results", "public", "**/wasm_exec.js"] },
  js.configs.recommended,
  tseslint.configs.recommended,
  { files: ["src/**"], ...reactHooks.configs["recommended-latest"] },
  { rules: { eqeqeq: ["error", "smart"], "max-lines": ["error", 500] } },
  // Generated from the Go types.
  { files: ["src/worker/protocol.ts"], rules: { "max-lines": "off" } },
);
