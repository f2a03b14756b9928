import { spawnSync } from "node:child_process";
import { expect, test } from "vitest";
import { BIN, Project } from "../temporary-project.js";

const PACKED = "_='B1A2A3)Bf(A);B';for(G of'AB')with(_.split(G))_=join(pop());with(Math)eval(_)";

test("prints the exact text from a pipe, and the rest on standard error", () => {
  const { stdout, stderr, status } = spawnSync(process.execPath, [BIN, "unpack", "-"], {
    input: PACKED,
    encoding: "utf8",
  });
  expect({ stdout, status }).toEqual({ stdout: "f(1);f(2);f(3)", status: 0 });
  expect(stderr).toMatch(/substitution\n.*outside the text: with\(Math\)/);
});

test("writes a file and JSON, and says when a page is not packed", () => {
  const project = new Project({ "my entry.html": `<script>${PACKED}</script>`, "plain.html": "<script>f()</script>" });
  const { stdout } = project.golf("unpack", "my entry.html", "-o", "out.js", "--json");
  expect(JSON.parse(stdout)).toMatchObject({ status: 0, layers: [{ format: "substitution", bytes: 14 }] });
  expect(project.read("out.js")).toBe("f(1);f(2);f(3)");
  expect(project.golf("unpack", "plain.html")).toMatchObject({
    status: 0,
    stdout: "f()",
    stderr: expect.stringMatching(/^Not packed/),
  });
});

test("names the file and the cause, and overwrites nothing", () => {
  const project = new Project({ "a.js": "eval(decode('x'))", "out.js": "kept" });
  const { status, stderr } = project.golf("unpack", "a.js", "-o", "out.js");
  expect([status, project.read("out.js")]).toEqual([2, "kept"]);
  expect(stderr).toMatch(/^a\.js: .*not understood: `decode` is not known/);
  expect(project.golf("unpack", "a.js", "-o", "a.js").stderr).toContain("it is the input");
});
