import { readFileSync, writeFileSync } from "node:fs";
import { expect, test } from "vitest";
import { ASSUMPTIONS } from "../../src/passes/assumptions.js";
import { PASSES } from "../../src/passes/index.js";

test.each([
  ["assumptions", "passes.md", "| Name | You promise that |", Object.entries(ASSUMPTIONS)],
  [
    "passes",
    "contributing/passes.md",
    "| Pass | What it does |",
    PASSES.map(({ name, description }) => [name, description]),
  ],
])("the manual lists all the %s", (section, file, heading, rows) => {
  const page = new URL(`../../docs/${file}`, import.meta.url);
  const lines = rows.map(([name, text]) => `| \`${name}\` | ${text.replace(/[<|]/g, "\\$&")} |`);
  const table = [`<!-- ${section} -->`, heading, "|---|---|", ...lines, "", `<!-- /${section} -->`].join("\n");
  const place = new RegExp(`<!-- ${section} -->.*<!-- /${section} -->`, "s");
  if (process.env.UPDATE_FIXTURES)
    writeFileSync(
      page,
      readFileSync(page, "utf8").replace(place, () => table),
    );
  expect(place.exec(readFileSync(page, "utf8"))?.[0]).toBe(table);
});
