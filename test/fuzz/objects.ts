/**
 * Untyped programs that pass a few objects along many routes, and then use their names both plainly and by reflection.
 * The typed generator seldom loses track of an object, and these nearly always do.
 */
import { Random } from "../../src/support/random.js";

const NAMES = ["lives", "speed", "target", "size", "scale", "keys"];
const VARIABLES = ["a", "b", "c", "d"];

const PRELUDE = `
const text = (word) => decodeURIComponent(word);
const box = (value) => (typeof value === "object" && value ? value : {});
const show = (value) => console.log(typeof value === "number" ? value : typeof value);
let a = {}, b = {}, c = {}, d = {}, count = 0;`;

/** In these, `$v` is a variable, `$o` an object, `$x` any value, `$n` a name, `$k` a key and `$i` a number. */
const OBJECTS = [
  "$v",
  "$v",
  "$v",
  "({ $n: $x, $n: $x })",
  "({ $n() { return $x }, get $n() { return ++count } })",
  "({ ...$o, $n: $x })",
  "({ [$k]: $x })",
  "new Base($o)",
  "new Child($o)",
  "new Old($x)",
  "Object.create($o)",
  "Object.assign({}, $o, $o)",
  "Object.fromEntries([[$k, $x]])",
  "JSON.parse(text('{\"$n\":$i}'))",
  "box($o.$n)",
  "box($o[$k])",
  '[$o, $o][text("1")]',
  "[$o, $o].reverse()[0]",
  "[[$o], $o].flat()[0]",
  "[].concat($o, [$o]).pop()",
  "[$o, $o].reduce((first, second) => (count % 2 ? first : second))",
  "[...new Map([[$o, $o]])][0][1]",
  "[...new Set([$o]).values()][0]",
  "box(Object.values($o)[0])",
  "box(Object.entries($o)[0]?.[1])",
  "(({ $n: _, ...rest }) => rest)($o)",
  "((first, second) => second)(...[$o, $o])",
  "((...all) => all[1])($o, ...[$o], $o)",
  "(function () { return arguments[0] })($o)",
  "(function () { return this }).call($o)",
  "(function () { return this }).bind($o)()",
  "(function* () { yield $o })().next().value",
  "new WeakRef($o).deref()",
];
const VALUES = ["$i", "$i", "++count", "$o", "$o.$n"];
const KEYS = ['"$n"', '(count % 2 ? "$n" : "$n")', 'text("$n")', "$i", '(count % 2 ? "t" : "i")'];
const STATEMENTS = [
  "$v = $o;",
  "$v = $o;",
  "$v = $o;",
  "$v.$n = $x;",
  "$v.$n = $x;",
  "$v[$k] = $x;",
  "Object.assign($v, $o);",
  "delete $v.$n;",
  "show($v.$n);",
  "show($v.$n);",
  "show($o.$n);",
  "show($o.$n ?? $i);",
  "show($v[$k]);",
  "show($v.$n());",
  "{ const { $n: it = $i } = $o; show(it) }",
  "console.log($k in $v);",
  "console.log(Object.keys($v).join());",
  "console.log(Object.values($v).length);",
  "for (const key in $v) console.log(key);",
  "console.log(JSON.stringify($v));",
  "Promise.resolve($o).then((it) => show(it.$n));",
  "(async () => show((await $o).$n))();",
  "setTimeout((it) => show(it.$n), 1, $o);",
];
const MEMBERS = [
  "$n;",
  "$n = $i;",
  "$n() { return this.$n }",
  "get $n() { return ++count }",
  "set $n(it) { d = box(it) }",
];

export function generateObjectProgram(seed: number): string {
  const random = new Random(seed);
  // A program that had every kind of reflection would keep all of its names.
  const some = (forms: string[]): string[] => forms.filter((_, index) => index < 5 || random.next() < 0.3);
  const [objects, statements] = [some(OBJECTS), [...some(STATEMENTS), "show($v.$n);", "show($o.$n);"]];
  const keys = KEYS.filter((_, index) => index === 0 || random.next() < 0.4);
  const fill = (form: string, depth = 0): string =>
    form.replace(/\$([a-z])/g, (_, hole: string) => {
      if (hole === "n") return random.pick(NAMES);
      if (hole === "i") return String(random.below(9));
      if (hole === "v" || (hole === "o" && depth > 2)) return random.pick(VARIABLES);
      return fill(random.pick(hole === "o" ? objects : hole === "k" ? keys : VALUES), depth + 1);
    });
  const members = (): string => [0, 1, 2].map(() => fill(random.pick(MEMBERS))).join(" ");
  // Errors count only in a `try`, but a `try` holds some rewrites back, so only every other program has any.
  const mayThrow = (form: string): boolean => /^(?:\$v[.[]|Object.assign|show\(\$v.\$n\(|console.log\(JSON)/.test(form);
  const isGuarded = seed % 2 === 0;
  const lines = Array.from({ length: 24 }, () => random.pick(statements)).map((form) =>
    isGuarded && mayThrow(form) && !form.startsWith("$v")
      ? `try { ${fill(form)} } catch { console.log("threw") }`
      : fill(form),
  );
  return [
    PRELUDE,
    `class Base { ${members()} constructor(options) { ${fill(random.pick(["this.$n = options.$n", "c = this", ""]))} } }`,
    `class Child extends Base { ${members()} }`,
    fill("function Old(it) { this.$n = it } Old.prototype.$n = $i;"),
    ...lines,
  ].join("\n");
}
