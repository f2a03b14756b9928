import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { compile } from "../../src/compile/index.js";
import { differences, digestFile, digestPage, ROOT, replaysOf } from "./reference-digest.js";

const { entries } = JSON.parse(readFileSync(join(ROOT, "golf.config.json"), "utf8"));

async function plainPage(game) {
  const { plain } = await compile(join(ROOT, entries[game].source));
  return `\uFEFF${entries[game].html}<script>${plain}</script>`;
}

async function differencesFromPublished(game, page, replays = replaysOf(game)) {
  const published = JSON.parse(readFileSync(digestFile(game), "utf8"));
  return differences(published, await digestPage(Buffer.from(page), replays), replays);
}

describe.concurrent.each(["splash-dash", "char-min-glee"])("%s shows what the published game shows", (game) => {
  test("in its plain build", async () => {
    expect(await differencesFromPublished(game, await plainPage(game))).toEqual([]);
  });

  test("in its golfed entry", async () => {
    expect(await differencesFromPublished(game, readFileSync(join(ROOT, "golfed", `${game}.html`)))).toEqual([]);
  });
});

test("the digests notice a dropped key handler, and say when", async () => {
  const page = `${await plainPage("splash-dash")}<script>addEventListener("keyup",e=>e.stopPropagation(),true)</script>`;
  const replays = replaysOf("splash-dash").filter(({ name }) => name === "keys-and-resize");
  const [message] = await differencesFromPublished("splash-dash", page, replays);
  expect(message).toMatch(/"keys-and-resize" first differs .* frame 1[45]\b/);
});
