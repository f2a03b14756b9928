import { readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { expect, test } from "vitest";
import { repack, unpack } from "../../src/index.js";
import { unzipFiles, zipFiles } from "../../src/pack/containers/zip.js";
import { roadroll } from "../../src/pack/roadroller/index.js";
import { Project } from "../temporary-project.js";

const JQUERY = readFileSync(createRequire(import.meta.url).resolve("jquery/dist/jquery.min.js"), "utf8");
const program = (length: number) => `let shown=${JSON.stringify(JQUERY.slice(100, length))}`;
const SHORT = program(3000);
const QUICK = { effort: "quick" } as const;

test("a zip is packed again, and keeps its markup and its other files", async () => {
  const text = program(12_000);
  const { script } = await roadroll(text, { container: "deflated" });
  const [before, after] = ['<p onclick="shown">é<script type=module>', "</script><img src=a.png>"];
  const picture = Buffer.from([137, 80, 0, 255]);
  const zip = await zipFiles(
    Object.entries({ "game/index.html": before + script + after, "game/a.png": picture }),
    "quick",
  );
  const project = new Project({});
  writeFileSync(join(project.root, "Old entry.ZIP"), zip);
  const { status, stderr } = project.golf("pack", "Old entry.ZIP", "-o", "new.zip", "--effort", "quick");
  expect([status, stderr]).toEqual([0, expect.stringMatching(/mixing, zip\nstart-up: about 0\.\d s/)]);

  const made = readFileSync(join(project.root, "new.zip"));
  const files = unzipFiles(made);
  const page = Buffer.from(files.get("game/index.html")).toString();
  expect(made.length).toBeLessThan(zip.length);
  expect(Buffer.from(files.get("game/a.png"))).toEqual(picture);
  expect([page.startsWith(before), page.endsWith(after)]).toEqual([true, true]);
  expect((await unpack(page)).text).toBe(text);
});

test("a page keeps its encoding, and each script its characters", async () => {
  const start = Buffer.from("<meta charset=windows-1252>\r\n<p>caf\xe9<script>", "latin1");
  const page = Buffer.concat([start, Buffer.from(`${SHORT};"\xe9"</script><script>1</script>`, "latin1")]);
  const { bytes } = await repack(page, QUICK);
  expect(Buffer.from(bytes.subarray(0, start.length))).toEqual(start);
  expect(await unpack(bytes)).toMatchObject({ text: `${SHORT};"é"`, layers: [{ format: "mixing" }] });
});

test.each([
  ["another script uses its `let`", `<script>${SHORT}</script><script>alert(shown)</script>`],
  ["it is a module", `<script type=module>${SHORT}</script>`],
  [
    "a policy may forbid eval",
    `<meta http-equiv=Content-Security-Policy content="script-src 'unsafe-inline'"><script>${SHORT}</script>`,
  ],
])("a script stays as it is if %s", async (_, page) => {
  const { bytes, warning } = await repack(Buffer.from(page), QUICK);
  expect([Buffer.from(bytes).toString(), warning]).toEqual([page, expect.stringContaining("No script")]);
});

test("a target that cannot hold the entry, and a zip with no page, are refused", async () => {
  await expect(repack(Buffer.from("<p>"), { target: "tweet" })).rejects.toThrow(/html or js13k/);
  await expect(repack(await zipFiles([["a.txt", "a"]], "quick"))).rejects.toThrow(/no page/);
});

test("a script's `let` stays visible to a later one that is packed, now or already", async () => {
  const user = `alert(shown,${JSON.stringify(JQUERY.slice(5000, 8000))})`;
  const { script } = await roadroll(user, { container: "deflated" });
  for (const later of [user, script]) {
    const { bytes } = await repack(Buffer.from(`<script>${SHORT}</script><script>${later}</script>`), QUICK);
    expect(Buffer.from(bytes).toString()).toContain(SHORT);
  }
});

test.each(["src='./js/a.js?1'", "src=js/a.js charset=no-such-encoding"])(
  "a script file in a zip is packed too, and keeps characters that are not UTF-8: %s",
  async (attributes) => {
    const text = `${program(9000)};"é"`;
    const given = { "index.html": `<script ${attributes}></script>`, "js/a.js": Buffer.from(text, "latin1") };
    const files = unzipFiles((await repack(await zipFiles(Object.entries(given), "quick"), QUICK)).bytes);
    expect(Buffer.from(files.get("index.html")).toString()).toBe(given["index.html"]);
    expect(await unpack(files.get("js/a.js"))).toMatchObject({ text, layers: [{ format: "mixing" }] });
  },
);

test("a NUL in a page's script is packed as the browser reads it", async () => {
  const { bytes } = await repack(Buffer.from(`<script>${SHORT};"\0"</script>`), QUICK);
  expect(await unpack(bytes)).toMatchObject({ text: `${SHORT};"\uFFFD"`, layers: [{ format: "mixing" }] });
});
