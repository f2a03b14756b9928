import { runInNewContext } from "node:vm";
import { expect, test } from "vitest";
import { inlineSafe } from "../../src/compile/inline.js";
import { render } from "../../src/search/index.js";
import { variantOf } from "../../src/search/variant.js";

test("a program that the passes cannot follow is minified, even if a page cannot hold its source", () => {
  const linked = '// <!-- a note\nwith (Math)   log( "</script>\\\\x3c" + PI );\neval("log(1)");';
  const compiled = { linked, plain: inlineSafe(linked), isModule: false };
  const text = render(variantOf({ compiled, html: "", packer: "auto", assume: [] }, {}, false).template);
  const logsOf = (code) => {
    const logs = [];
    runInNewContext(code, { log: (value) => logs.push(value), Math: { PI: 3 } });
    return logs;
  };
  expect(text).not.toMatch(/note|\s/);
  expect(logsOf(text)).toEqual(["</script>\\x3c3", 1]);
});

test("a script that the given markup loads may resize the canvas", () => {
  const code = "setInterval(() => console.log(c.width), 9)";
  const golfedAfter = (html: string): string => {
    const compiled = { plain: code, linked: code, isModule: true };
    return render(variantOf({ compiled, html, packer: "none", assume: [] }, {}, false).template);
  };
  expect(golfedAfter("<canvas id=c></canvas>")).toContain("300");
  expect(golfedAfter("<canvas id=c></canvas><script src=fit.js></script>")).toContain("c.width");
});
