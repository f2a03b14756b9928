/** Markup and CSS that the passes have changed must paint the same pixels, with a doctype and without. */
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import type { Compiled } from "../../src/compile/compiled.js";
import { compile } from "../../src/compile/index.js";
import { render } from "../../src/search/index.js";
import { variantOf } from "../../src/search/variant.js";
import { wrap } from "../../src/targets/markup.js";
import { sharedTab } from "./tab.js";

const SEEDED = "let seed = 1; Math.random = () => (seed = (seed * 16807) % 2147483647) / 2147483647";

const emptyTab = sharedTab({ viewport: { width: 400, height: 400 }, offline: true });

async function picture(html: string, code: string): Promise<string> {
  const page = await emptyTab();
  await page.evaluate(`{${SEEDED}}`);
  await page.setContent(wrap(html, code));
  const shot = await page.screenshot({ fullPage: true });
  return shot.toString("base64");
}

/** Gives the golfed page, once it has been found to look the same. */
async function golfedAlike(html: string, compiled: Compiled): Promise<string> {
  const variant = variantOf({ compiled, html, packer: "auto", assume: [] }, {}, false);
  const code = render(variant.template);
  expect((await picture(variant.html, code)) === (await picture(html, compiled.plain)), variant.html + code).toBe(true);
  return variant.html + code;
}

describe.each(["", "<!doctype html>"])("after %j", (doctype) => {
  test("a sheet becomes inline styles with shorthands", async () => {
    const compiled = await compile(join(import.meta.dirname, "../samples/sliding-puzzle/main.ts"));
    const page = await golfedAlike(`${doctype}<div id=app></div>`, compiled);
    for (const part of ["<body>", "grid:none/", "border:0", "background:#"]) expect(page).toContain(part);
    expect(page).not.toContain("class");
  });

  test.each([
    ["p", "background:tan"],
    ["h1", "background:tan;margin-bottom:500px"],
    ["div", "background:tan;height:50%"],
    ["div", "background:tan;margin:20px;float:right"],
    ["span", "background:tan;position:absolute;bottom:0"],
    ["canvas", "background:tan;height:100%"],
    ["table", "background:tan;height:100%;width:50%"],
  ])("a wrapper becomes the body around <%s style=%s>", async (tag, style) => {
    const code = `for (let i = 0; i < 2; i++) {
      const part = document.createElement("${tag}");
      part.style = "${style}";
      part.textContent = "x";
      part.onclick = () => console.log(i);
      app.append(part);
    }`;
    const page = await golfedAlike(`${doctype}<div id=app></div>`, { plain: code, linked: code, isModule: false });
    expect(page).toContain("<body id=");
  });

  test.each([
    ["div", "position:relative;top:50%"],
    ["canvas", "max-height:10%"],
    ["div", "height:-webkit-fill-available"],
  ])("a wrapper keeps the window's height from <%s style=%s>", async (tag, style) => {
    const code = `const part = document.createElement("${tag}");
      part.style = "background:tan;${style}";
      part.textContent = "x";
      part.onclick = () => console.log(1);
      app.append(part);`;
    await golfedAlike(`${doctype}<div id=app></div>`, { plain: code, linked: code, isModule: false });
  });
});
