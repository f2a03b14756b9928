import { expect, test } from "vitest";
import { build } from "../../src/project/build";
import { targetNamed } from "../../src/targets/index";
import { printed } from "../replay/helpers";
import { Project } from "../temporary-project";

const printedBy = (code) => printed(targetNamed("js1k").page(Buffer.from(code), ""));

test("the canvas stays stretched over the window, and no element has an id", async () => {
  expect(await printedBy("a.width=320;L(a.clientWidth,a.id+b.id,typeof d)")).toBe("1024  undefined");
});

test("assigning a style wipes the shim's", async () => {
  expect(await printedBy('L(a.offsetLeft);b.style="color:red";L(a.offsetLeft)')).toBe("0|8");
});

test("a build keeps the shim's inline styles", async () => {
  const project = new Project({
    "main.js": `b.style.color = "red"; b.style.cursor = "none";
      a.style.opacity = "0"; a.style.cursor = "none";
      a.width = 9;
      L(a.offsetLeft, a.clientWidth);`,
  });
  const options = { target: "js1k", effort: "quick", workers: 1, verify: false };
  await build({ cwd: project.root, entries: ["main.js"], output: "golfed/out.js", ...options });
  expect(await printedBy(project.read("golfed/out.js"))).toBe("0 1024");
});
