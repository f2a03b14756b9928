// What src/analysis/browser/ says of browsers, tried in two real ones.
import { beforeAll, describe, expect, test } from "vitest";
import { flushingOwners } from "../../src/analysis/browser/behaviour.js";
import { CERTAIN_GLOBALS, WINDOW_NAMES } from "../../src/analysis/browser/globals.js";
import { TAG_INTERFACES } from "../../src/analysis/browser/idl.js";
import { memberOf } from "../../src/analysis/browser/interfaces.js";
import { pairs } from "../../src/analysis/browser/words.js";
import { BROWSERS, runPages } from "./run-pages.js";

const OBJECTS = {
  window: "window",
  "<Document>": "document",
  "<Location>": "location",
  "<Navigator>": "navigator",
  "<Screen>": "screen",
  "<CanvasRenderingContext2D>": `make("canvas").getContext("2d")`,
  "<ImageData>": "new ImageData(1, 1)",
  "<AudioContext>": "audio",
  "<OscillatorNode>": "audio.createOscillator()",
  "<KeyboardEvent>": `fire(new KeyboardEvent("keydown"))`,
  "<PointerEvent>": `fire(new PointerEvent("pointerdown"))`,
  "<WheelEvent>": `fire(new WheelEvent("wheel"))`,
  ...Object.fromEntries([...pairs(TAG_INTERFACES)].map(([name, tag]) => [tag, `make("${name}")`])),
};

/** Reads every attribute between two changes of a style, which start a transition only if the read flushes. */
const PAGE = `<body><script>
  const make = (name) => document.body.appendChild(document.createElement(name));
  const fire = (event) => (document.body.dispatchEvent(event), event);
  const audio = new AudioContext();
  const objects = { ${Object.entries(OBJECTS).map(([tag, code]) => `"${tag}": ${code}`)} };
  const globals = [];
  for (let holder = window; holder; holder = Object.getPrototypeOf(holder))
    globals.push(...Object.getOwnPropertyNames(holder));
  const reads = [];
  for (const [tag, object] of Object.entries(objects)) {
    for (const name in object) {
      const probe = make("p");
      probe.style = "transition:opacity 9s";
      let value;
      try { value = object[name] } catch {}
      probe.style.opacity = 0;
      const kind = value === null ? "null" : value !== value ? "NaN" : typeof value;
      reads.push({ tag, name, kind, flushes: probe.getAnimations().length > 0 });
      probe.remove();
    }
  }
  self.result = { globals, reads };
</script>`;

const KINDS = {
  number: ["number", "NaN"],
  finite: ["number"],
  count: ["number"],
  string: ["string"],
  boolean: ["boolean"],
};

describe.each(BROWSERS)("%s", (browser) => {
  let globals: string[];
  let reads: { tag: string; name: string; kind: string; flushes: boolean }[];
  beforeAll(async () => {
    [
      {
        value: { globals, reads },
      },
    ] = await runPages(browser, [{ body: PAGE }]);
  });

  test("has no global that could hide an id unnoticed, and every one that is taken for certain", () => {
    // Only plain words are likely ids. Classes, handlers and longer names come with every version.
    expect(globals.filter((name) => /^[a-z]/.test(name) && !/^on|[A-Z]/.test(name) && !WINDOW_NAMES.has(name))).toEqual(
      [],
    );
    expect([...CERTAIN_GLOBALS].filter((name) => !globals.includes(name))).toEqual([]);
  });

  test("gives listed attributes their listed types", () => {
    const listed = reads.flatMap((read) => {
      const member = memberOf(read.tag, read.name);
      return member?.kind === "attribute" && member.result !== "any" ? { ...read, result: member.result } : [];
    });
    const fits = ({ result, kind }) =>
      (kind === "null" && result.endsWith("?")) || (KINDS[result.replace("?", "")] ?? ["object"]).includes(kind);
    expect(listed.length).toBeGreaterThan(1000);
    // `document.all` is an object that pretends to be undefined.
    expect(listed.filter((read) => !fits(read) && read.name !== "all")).toEqual([]);
  });

  test("flushes styles only for attributes that are known to", () => {
    const flushing = reads.filter(({ flushes }) => flushes);
    expect(flushing.map(({ name }) => name)).toContain("offsetWidth");
    expect(flushing.filter(({ tag, name }) => flushingOwners(tag, name).length === 0)).toEqual([]);
  });
});
