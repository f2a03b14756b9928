import { createServer } from "node:http";
import { expect, onTestFinished, test } from "vitest";
import { Runner } from "../../src/replay/process/runner.js";
import { replay } from "./helpers.js";

async function run(html) {
  const runner = new Runner({ stallSeconds: 120 });
  onTestFinished(() => runner.close());
  return runner.run({ bytes: Buffer.from(html), replay: replay(3) });
}

test("memory outside the heap has a limit too", async () => {
  const { failure } = await run("<script>for(a=[];a.length<99;)a.push(new Uint8Array(2e7).fill(1))</script>");
  expect(failure).toMatch(/ran out of memory.*1024 MB/);
});

test("a page reaches no server, and pixels can still be read", async () => {
  let connections = 0;
  const server = createServer((_, response) => response.end()).on("connection", () => connections++);
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  onTestFinished(() => server.close());
  const url = `http://127.0.0.1:${server.address().port}/`;
  const attempts = [
    "fetch(U)",
    "new Audio(U).play()",
    "with(new XMLHttpRequest)open('GET',U,false),send()",
    "new WebSocket(U.replace('http','ws'))",
    "with(new frames[0].XMLHttpRequest)open('GET',U,false),send()",
    "with(new f.contentWindow.XMLHttpRequest)open('GET',U),send()",
    "import(U)",
    "with(c.getContext('2d'))fillRect(0,0,1,1),fetch(getImageData(0,0,1,1).data[3])",
  ];
  const { report } = await run(`<canvas id=c></canvas><img src=${url}><iframe id=f src=${url}></iframe>
    <link rel=stylesheet href=${url}><style>@import "${url}"</style><script src=${url}></script>
    <script>U="${url}"</script>${attempts.map((code) => `<script>${code}</script>`).join("")}`);
  expect(report.unmodelled.map(({ text }) => text)).toEqual(
    expect.arrayContaining([
      "the network",
      "WebSocket",
      "import and export",
      "frames and embedded objects",
      "the file 255",
    ]),
  );
  expect(connections).toBe(0);
});
