import { afterAll, describe, expect, test } from "vitest";
import { CRASH } from "../fuzz/fuzz.js";
import { check, guiltyPass, reportOf, shrinkFailure, subjectOf } from "../fuzz-pages/fuzz.js";
import { FIRST_SET_UP, FIRST_VIEW, generatePage } from "../fuzz-pages/generator/program.js";
import { Judge } from "../fuzz-pages/judge.js";

const PROGRAMS = 80;

const judge = new Judge();
afterAll(() => judge.close());

test.each([0, FIRST_SET_UP, FIRST_VIEW])(
  "golfed pages show what the generated pages show, from seed %i",
  async (first) => {
    let compared = 0;
    for (let seed = first; seed < first + PROGRAMS; seed++) {
      const result = await check(judge, await subjectOf(seed));
      if (typeof result !== "string") expect.fail(await reportOf(judge, await shrinkFailure(judge, result)));
      if (result === "same") compared++;
    }
    expect(compared).toBeGreaterThan(PROGRAMS * 0.95);
  },
);

test("a page depends only on its seed", () => {
  expect(generatePage(7)).toEqual(generatePage(7));
  expect(generatePage(7)).not.toEqual(generatePage(8));
});

describe("a planted fault", () => {
  const html = `<style>.hit{animation:hit 60s}@keyframes hit{to{opacity:0}}</style>
    <p id=p data-id=p class=hit>x</p><input id=i><canvas id=c width=9 height=9></canvas>`;
  const steps = ["keydown", "click", "timers"].map((type) => ({ type, id: "p", pick: 0 }));
  const subjectWith = (code) => ({
    seed: 0,
    html,
    compiled: { plain: code, linked: code, isModule: false },
    session: { storage: {}, steps },
  });
  const onClick = (code) => `onclick = (event) => { ${code} }`;

  test.each([
    ["a log", "console.log(0)", "console.log(false)"],
    ["the tree", "p.append(i)", "p.after(i)"],
    ["a style", "p.style.color = 'red'", "p.style.color = 'tan'"],
    ["an animation", "p.className = ''; p.offsetTop; p.className = 'hit'", "p.className = ''; p.className = 'hit'"],
    ["focus", "i.style.outline = 0; i.focus()", "i.style.outline = 0"],
    ["a form's value", "i.value = 1", "i.value = 2"],
    ["storage", "localStorage.best = 1", "localStorage.best = true"],
    ["pixels", "c.getContext('2d').fillRect(1, 1, 2, 2)", "c.getContext('2d').fillRect(1, 1, 2, 3)"],
    ["a cancelled event", "return false", "return 0"],
    ["an uncaught error", "throw Error('lost')", ""],
    ["a timer", "setTimeout(() => p.remove(), 50)", ""],
  ])("shows in %s", async (_, right, wrong) => {
    expect(await check(judge, subjectWith(onClick(right)), () => ({ code: onClick(wrong) }))).toMatchObject({
      label: "usual",
    });
  });

  test("is shrunk, and its pass is named", async () => {
    const golfer = ({ compiled }, without = []) => ({
      code: without.includes("booleans") ? compiled.linked : compiled.linked.replace("false", "0"),
    });
    const failure = await check(judge, subjectWith(onClick("p.remove(); return false")), golfer);
    const small = await shrinkFailure(judge, failure, golfer);
    expect(small.linked).not.toContain("remove");
    expect(small.subject.session.steps).toEqual([steps[1]]);
    expect(await guiltyPass(judge, small, golfer)).toBe("booleans");
  });

  test("that crashes the compiler is a failure too", async () => {
    const crashing = () => {
      throw new Error("planted crash");
    };
    expect(await check(judge, subjectWith(""), crashing)).toMatchObject({ label: CRASH });
  });

  test.each(["", "document.head.append(document.createElement('style'));"])(
    "is not seen in a load listener that is called at once: %s",
    async (start) => {
      const subject = subjectWith(`${start} onload = () => console.log(1)`);
      expect(await check(judge, subject, () => ({ code: `${start} console.log(1)` }))).toBe("same");
    },
  );

  test("is not seen in what the assumptions allow", async () => {
    const source = 'p.innerHTML = \'<b class="big" style="color: #ff0000">a  b</b>\'; onclick = () => null.x';
    const respelt = "p.innerHTML = '<b class=e style=color:red>a b'";
    expect(await check(judge, subjectWith(source), () => ({ code: respelt }))).toBe("same");
  });
});
