// The package has no types for these entry points.
declare module "bpmnlint" {
  export class Linter {
    constructor(options: { config: object; resolver: { resolveRule(pkg: string, name: string): unknown } });
    lint(definitions: unknown): Promise<Record<string, { id: string; category: string }[]>>;
  }
}

declare module "bpmnlint/config/recommended" {
  const config: object;
  export default config;
}
