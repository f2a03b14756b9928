import { defineConfig } from "vitest/config";

const common = {
  testTimeout: 180_000,
  hookTimeout: 180_000,
  // A worker keeps its modules from one file to the next, so TypeScript and jsdom are loaded and warmed up only once.
  // Tests must therefore leave globals as they found them, and use neither `vi.mock` nor `vi.resetModules`.
  isolate: false,
  // As in src/cli/main.ts: Node 20 optimises code too eagerly, which costs a quarter of the time.
  execArgv: process.versions.node.startsWith("20.") ? ["--interrupt-budget=600000"] : [],
};

export default defineConfig({
  test: {
    // The default leaves a core idle, which on two cores is half of them.
    maxWorkers: "100%",
    projects: [
      { test: { name: "unit", include: ["test/**/*.test.ts"], exclude: ["test/browser/**"], ...common } },
      { test: { name: "browser", include: ["test/browser/**/*.test.ts"], ...common } },
    ],
  },
});
