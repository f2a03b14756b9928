import type { Choices } from "../../src/search/index.js";
import type { Fragment, Template } from "../../src/search/template.js";
import { Random } from "../../src/support/random.js";

const TEXTS = ["", "", "of", "x", "1", "+", "-", "/", "<", "!", "(", ")", " ", "é", "Math.sin(", "),", "'", "=>"];

/** A template of nonsense, with shared fragments, shared decisions, empty options and many gaps. */
export function randomTemplate(seed: number, slots = 8): Template {
  const random = new Random(seed);
  const many = <T>(count: number, make: (index: number) => T) => Array.from({ length: count }, (_, n) => make(n));
  const pairs = (count: number) =>
    many(count, (a) => many(count, (b): [number, number] => [a, b]))
      .flat()
      .filter(([a, b]) => a < b && random.below(3) === 0);
  const conflicts = pairs(slots);
  const names = many(slots, (slot) => ({
    key: `name${slot}`,
    group: "variables",
    conflicts: conflicts.filter((pair) => pair.includes(slot)).map(([a, b]) => a + b - slot),
    forbidden: new Set(many(3, () => random.pick([..."aeinotx"]))),
  }));
  const choices = many(12, (n) => ({ key: `choice${n}`, group: `group${n % 3}`, count: 1 + random.below(3) }));
  const orders = many(4, (n) => {
    const items = many(random.below(6), (item) => `item${item}`);
    return { key: `order${n}`, group: "statements", items, constraints: pairs(items.length) };
  });
  const made: Fragment[][] = [[], [], [], [], []];
  const fragment = (depth: number): Fragment => {
    const kind = random.below(depth > 0 ? 8 : 4);
    if (kind < 2) return random.pick(TEXTS);
    if (kind === 2) return { kind: "gap" };
    if (kind === 3) return { kind: "name", name: random.below(slots) };
    if (kind === 4 && made[depth].length > 0) return random.pick(made[depth]);
    const [choice, order] = [random.below(choices.length), random.below(orders.length)];
    const parts = (count: number) => many(count, () => fragment(depth - 1));
    const separator = random.pick([",", "", "+"]);
    if (kind === 5) made[depth].push({ kind: "order", order, items: parts(orders[order].items.length), separator });
    else made[depth].push(kind === 6 ? { kind: "choice", choice, options: parts(choices[choice].count) } : parts(4));
    return made[depth][made[depth].length - 1];
  };
  return { root: many(30, () => fragment(4)), names, choices, orders };
}

/** What a template means, by the plainest reading of its definition. */
export function plainRender(template: Template, { names = {}, options = {}, orders = {} }: Choices): string {
  const print = (fragment: Fragment): string => {
    if (typeof fragment === "string") return fragment;
    if (Array.isArray(fragment)) return fragment.map(print).join("");
    if (fragment.kind === "gap") return "\0";
    if (fragment.kind === "name") return names[template.names[fragment.name].key];
    if (fragment.kind === "choice") return print(fragment.options[options[template.choices[fragment.choice].key] ?? 0]);
    const { key, items } = template.orders[fragment.order];
    return (orders[key] ?? items).map((item) => print(fragment.items[items.indexOf(item)])).join(fragment.separator);
  };
  return print(template.root)
    .replace(/\0+/g, "\0")
    .replace(/(?<=[\w$é])\0(?=[\w$é])|(?<=\+)\0(?=\+)|(?<=-)\0(?=-)|(?<=\/)\0(?=\/)|(?<=<)\0(?=[!/])/g, " ")
    .replaceAll("\0", "");
}

/** The rules of a template that the choices break. */
export function brokenRules(template: Template, { names = {}, orders = {} }: Choices): string[] {
  const badNames = template.names.filter(
    ({ key, conflicts, forbidden }) =>
      forbidden.has(names[key]) || conflicts.some((other) => names[template.names[other].key] === names[key]),
  );
  const badOrders = template.orders.filter(({ key, items, constraints }) => {
    const order = orders[key] ?? items;
    const misplaced = constraints.some(([a, b]) => order.indexOf(items[a]) > order.indexOf(items[b]));
    return misplaced || order.toSorted().join() !== items.toSorted().join();
  });
  return [...badNames, ...badOrders].map(({ key }) => key);
}

/** Functions that are alike but for their parameters' names and the order of their operands and statements. */
export function lookalikes(count: number): Template {
  const template: Template = { root: [], names: [], choices: [], orders: [] };
  template.root = Array.from({ length: count }, (_, n): Fragment => {
    const [width, height] = [0, 1].map((side): Fragment => {
      const forbidden = new Set(["o"]);
      template.names.push({ key: `side${n}.${side}`, group: "parameters", conflicts: [2 * n + 1 - side], forbidden });
      return { kind: "name", name: 2 * n + side };
    });
    const mixed = <T>(parts: T[], swap: number) => (swap ? parts.toReversed() : parts);
    const product = mixed(
      [
        [width, "*Math.PI"],
        ["Math.PI*", width],
      ],
      n % 2,
    );
    template.choices.push({ key: `product${n}`, group: `operands${n}`, count: 2 });
    template.orders.push({ key: `body${n}`, group: "statements", items: ["first", "second"], constraints: [] });
    const area: Fragment = ["o.area+=", { kind: "choice", choice: n, options: product }];
    const items = mixed([area, ["o.edge+=", height, "-", width]], n & 2);
    const body: Fragment = { kind: "order", order: n, items, separator: ";" };
    return [`o.f${n * 37}=(`, width, ",", height, ")=>{", body, "};"];
  });
  return template;
}
