// What goes wrong in a day's use of the live page.
import { describe, expect, test } from "vitest";
import { LiveProject } from "./dev-page.js";

const titled = (title, more = "") => `document.title = "${title}";\n${more}`;

const live = new LiveProject({ game: { source: "main.ts", budget: 900 } }, { "main.ts": titled("first") });

describe("errors", () => {
  test("a missing last brace is reported on the file's last line", async () => {
    const open = "function draw() {\n  console.log(1);\n";
    const tab = await live.open("game", { "main.ts": open });
    await tab.shows("#problems", /main\.ts:2:\d+.*'}' expected.*opens on line 1/s);
    live.project.write({ "index.jsx": open, "main.ts": 'import "./index.jsx";' });
    await tab.shows("#problems", /index\.jsx:2:\d+\s*The file ends too soon/);
  });
});

describe("replays", () => {
  test("Watch plays what was just saved, whatever its name, and deleting it leads back to play", async () => {
    const tab = await live.open("game", { "main.ts": titled("watched"), "replays/a.json": { version: 2, frames: 2 } });
    await tab.titleIs("watched");
    for (const name of ["खेलें", "เล่นน้ำ"]) {
      await tab.startRecording();
      await tab.press("Stop");
      await tab.saveAs(name);
      await tab.press("Watch");
      await tab.shows("#message", new RegExp(`^replays/${name}.json$`));
      expect(await tab.page.getByLabel("Replay").inputValue()).toBe(`replays/${name}.json`);
    }
    live.project.remove("replays");
    await tab.shows("#message", "is gone");
    expect(await tab.page.getAttribute("body", "data-phase")).toBe("playing");
  });
});
