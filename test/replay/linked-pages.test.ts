import { expect, test } from "vitest";
import { verifyPages } from "../../src/replay/index.js";

const site = (label: string, help: string) => ({
  label,
  bytes: Buffer.from("<p>hello<script>console.log(1)</script>"),
  files: { "help.html": Buffer.from(help), "credits.html": Buffer.from("<p>me") },
});

test("a further page that differs is named as not checked", async () => {
  const { verdict } = await verifyPages(site("a", "<p>left"), site("b", "<p>right"), {
    effort: "quick",
    browser: false,
  });
  expect(verdict).toMatchObject({ kind: "same", unchecked: ["the changed help.html as a page of its own"] });
});
