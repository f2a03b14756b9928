import { expect, test } from "vitest";
import { verify } from "../../src/index.js";
import { Project } from "../temporary-project";
import { STACK_FRAME } from "./game";

const SOURCE = `const canvas = document.getElementById("c") as HTMLCanvasElement;
function paint(x: number): void {
  canvas.getContext("2d")!.fillRect(x, 0, 9, 9);
}
addEventListener("keydown", (event) => {
  if (event.key === "q") paint(20);
  if (event.timeStamp < 0) paint(40);
});
paint(0);
`;
const GOLFED = "p=x=>c.getContext`2d`.fillRect(x,0,9,9);onkeydown=e=>e.which-81||p(20);p(0)";
const QUICK = ["--effort", "quick"];

const page = (label, script) => ({ label, bytes: Buffer.from(`<body>a<script>${script}</script>`) });

test("a source and a script are the same, but too little of the source ran", () => {
  const project = new Project({ "main.ts": SOURCE, "b.js": GOLFED });
  expect(project.golf("verify", "main.ts", "b.js", "--min-coverage", "90%", ...QUICK)).toMatchObject({
    status: 1,
    stdout: expect.stringMatching(
      /^same on 0 recorded and \d+ generated .*; 87\.5% of the code ran\n {2}never ran: main\.ts:7\n$/,
    ),
    stderr: expect.stringContaining("Only 87.5% of main.ts ran, and --min-coverage asks for 90%."),
  });
});

test("a difference is shrunk, traced to its line and saved beside the user's file", () => {
  const files = { "main.ts": SOURCE, "b.js": GOLFED.replace("20", "21"), "mismatch.json": "mine" };
  const project = new Project(files);
  const { status, stdout } = project.golf("verify", "main.ts", "b.js", "--json");
  expect(status).toBe(1);
  expect(JSON.parse(stdout).verdict).toMatchObject({
    message: expect.stringMatching(/from 20,0.*from 21,0.*made at main\.ts:3, called from main\.ts:6/s),
    saved: "mismatch-2.json",
  });
  expect(project.read("mismatch.json")).toBe("mine");
  expect(JSON.parse(project.read("mismatch-2.json"))).toMatchObject({ frames: 2, events: [[1, "keydown", "KeyQ"]] });
});

test("input that only the second page takes is explored too", async () => {
  const rival = page("b", "n=0;eval('onwh'+'eel=e=>++n>9&&console.log(n)')");
  expect(await verify(page("a", ""), rival, { effort: "quick" })).toMatchObject({ status: 1 });
});

test("a page that reads its own code is judged without counters", async () => {
  const quine = "f=()=>{x=1};console.log(String(f))";
  const { verdict } = await verify(page("a", quine), page("b", quine), { effort: "quick" });
  expect(verdict.kind).toBe("same");
  expect(verdict).not.toHaveProperty("coverage");
});

test.each([
  [["a.html", "gone.html"], /gone\.html: Cannot read this file/],
  [["--replay", "play.json", "a.html", "gone.html"], /gone\.html: Cannot read this file/],
  [["a.html"], /give two pages or scripts/],
  [["a.html", "a.zip"], /a\.zip: The zip is damaged/],
  [["a.html", "a.png"], /a\.png: Cannot tell what kind of file/],
  [["a.html", "a.html", "--min-coverage", "101"], /Give a share/],
])("golf verify %j is refused", (args, message) => {
  const files = { "a.html": "a", "a.png": "", "a.zip": "", "play.json": '\uFEFF{"version":1,\r\n"frames":2}' };
  const { status, stderr } = new Project(files).golf("verify", ...args);
  expect({ status, stderr }).toEqual({ status: 2, stderr: expect.stringMatching(message) });
  expect(stderr).not.toMatch(STACK_FRAME);
});
