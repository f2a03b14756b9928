import { expect, test } from "vitest";
import { z } from "zod";
import { parseJson } from "../src/support/json";

const schema = z.strictObject({ name: z.string(), sizes: z.array(z.int()).default([]) });

test("reads a BOM, CRLF, comments and trailing commas", () => {
  const text = '\uFEFF{\r\n// note\r\n"name": "é", /* more */ "sizes": [1, 2,],\r\n}';
  expect(parseJson(text, "a.json", schema)).toEqual({ name: "é", sizes: [1, 2] });
});

test.each([
  ["", /^a\.json:1:1: Not valid JSON: value expected/],
  ['{\r\n"name": "x"\r\n"sizes": []}', /^a\.json:3:1: .*comma expected.*Put a comma/s],
  ["{\n  name: 1}", /^a\.json:2:3: .*double quotes/s],
  ['{"name": "x",\n"sizes": [1,\n 2.5]}', /^a\.json:3:2: sizes\[1\]: .*a whole number/s],
  ['{"name": "x",\n"size": 1}', /^a\.json:2:1: size: Unknown key/],
  ["\n{}", /^a\.json:2:1: name: This key is missing.*a string/s],
  ['{"name": "x",\n"name": "y"}', /^a\.json:2:1: The key "name" appears twice/],
  ['{\r\n<<<<<<< HEAD\r\n"name": "x"\r\n=======\r\n}', /^a\.json:2:1: .*merge conflict.*Keep the lines/s],
])("points at the mistake in %j", (text, message) => {
  expect(() => parseJson(text, "a.json", schema)).toThrow(message);
});

test("refuses nesting that would overflow the stack, but not brackets in strings", () => {
  expect(() => parseJson(`\n${"[".repeat(20_000)}`, "a.json", schema)).toThrow(
    /^a\.json:2:201: .*nested more than 200/,
  );
  expect(parseJson(`{"name": "${"[".repeat(300)}"}`, "a.json", schema).name).toHaveLength(300);
});
