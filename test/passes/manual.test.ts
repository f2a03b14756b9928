import { readFileSync, writeFileSync } from "node:fs";
import { expect, test } from "vitest";
import { ASSUMPTIONS } from "../../src/passes/assumptions.js";
import { PASSES } from "../../src/passes/index.js";

const MANUAL = new URL("../../docs/passes.md", import.meta.url);

test.each([
  ["assumptions", "| Name | You promise that |", Object.entries(ASSUMPTIONS)],
  ["passes", "| Pass | What it does |", PASSES.map(({ name, description }) => [name, description])],
])("the manual lists all the %s", (section, heading, rows) => {
  const lines = rows.map(([name, text]) => `| \`${name}\` | ${text.replace(/[<|]/g, "\\$&")} |`);
  const table = [`<!-- ${section} -->`, heading, "|---|---|", ...lines, "", `<!-- /${section} -->`].join("\n");
  const place = new RegExp(`<!-- ${section} -->.*<!-- /${section} -->`, "s");
  if (process.env.UPDATE_FIXTURES)
    writeFileSync(
      MANUAL,
      readFileSync(MANUAL, "utf8").replace(place, () => table),
    );
  expect(place.exec(readFileSync(MANUAL, "utf8"))?.[0]).toBe(table);
});
