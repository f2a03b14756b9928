/** Changes to the linked code that an author might accept to fit a budget, the most promising first. */
import type { AnyNode } from "acorn";
import { type Constant, channelsOf, tolerance } from "../compile/marks/allowance.js";
import { constantIn, declaredBy } from "../compile/marks/index.js";
import { tryParse } from "../compile/syntax.js";
import { shortenColourWord } from "../passes/helpers/formats/colour.js";
import type { Edit } from "../support/edits.js";
import { groupBy } from "../support/maps.js";
import { nodesOf } from "../syntax/nodes.js";
import { nearValues, spellingOf } from "./near-values.js";

export interface Cut {
  kind: "constant" | "function";
  /** Such as "GRAVITY 0.35 → 0.3", or a function's name. */
  what: string;
  /** In the linked code. */
  offset: number;
  edits: Edit[];
}

/** How far a constant may move: a share of a number, or of a colour's full scale. */
const SLIGHTLY = 0.1;
/** A function is a feature if its body is between these shares of the program. */
const FEATURE = { least: 0.01, most: 0.3 };

function nameOf(node: AnyNode | null | undefined): string | undefined {
  return node?.type === "Identifier" || node?.type === "PrivateIdentifier" ? node.name : undefined;
}

/** A whole number with no name may be a key's code or a mask, so only named ones, fractions and colours are offered. */
function constantCuts(nodes: readonly AnyNode[], text: string): Cut[] {
  const names = new Map(
    nodes.flatMap((node) => {
      const [name, value] = node.type === "VariableDeclarator" ? (declaredBy(node) ?? []) : [];
      return value ? [[value, nameOf(name)] as const] : [];
    }),
  );
  const isOffered = (node: AnyNode, value?: Constant): boolean =>
    typeof value === "number"
      ? !Number.isInteger(value) || (names.has(node) && value > 9)
      : value?.[0] === "#" && !!channelsOf(value);
  const literals = nodes.filter((node) => node.type === "Literal" && isOffered(node, constantIn(node)));
  const cuts = [...groupBy(literals, (node) => constantIn(node) as Constant)].flatMap(([written, sites]) => {
    // What matters in a friction of 0.99 is its distance from 1.
    const share = typeof written === "number" ? SLIGHTLY * Math.min(1, Math.abs(1 - written) / written) : SLIGHTLY;
    const [value] = nearValues(written, tolerance(written, share), text);
    const before = typeof written === "string" ? shortenColourWord(written) : spellingOf(written);
    const uses = text.split(before).length - 1;
    if (value === undefined || uses === 0) return [];
    const isNew = !text.includes(spellingOf(value));
    const hope =
      before.length -
      (isNew ? spellingOf(value).length : 1) +
      ((uses - 1) * (before.length - spellingOf(value).length)) / 2;
    const name = sites.length === 1 ? names.get(sites[0]) : undefined;
    const what = `${name ? `${name} ` : ""}${written} → ${value}${sites.length > 1 ? `, in ${sites.length} places` : ""}`;
    const edits = sites.map(({ start, end }) => ({ start, end, text: JSON.stringify(value) }));
    return hope > 0 ? { hope, cut: { kind: "constant" as const, what, offset: sites[0].start, edits } } : [];
  });
  return cuts.sort((a, b) => b.hope - a.hope).map(({ cut }) => cut);
}

/** Only a function that gives no result can be emptied and leave a program that still runs. */
function functionCuts(nodes: readonly AnyNode[], length: number): Cut[] {
  const classes = new Map(
    nodes.flatMap((node) => {
      const [name, value] = node.type === "ClassDeclaration" ? [node.id, node] : (declaredBy(node) ?? []);
      const members = value?.type === "ClassDeclaration" || value?.type === "ClassExpression" ? value.body.body : [];
      return members.map((member): [AnyNode, string] => [member, `${nameOf(name)}.`]);
    }),
  );
  const found = nodes.flatMap((node) => {
    const [name, fn] =
      node.type === "FunctionDeclaration"
        ? [node.id, node]
        : node.type === "MethodDefinition" && node.kind === "method"
          ? [node.key, node.value]
          : (declaredBy(node) ?? []);
    const what = nameOf(name) && (classes.get(node) ?? "") + nameOf(name);
    if (!name || !what || !fn || !("params" in fn) || fn.body.type !== "BlockStatement" || fn.generator) return [];
    const { start, end } = fn.body;
    const own = nodesOf(fn.body, ({ type }) => !type.includes("Function"));
    if (own.some((part) => part.type === "ReturnStatement" && part.argument)) return [];
    if (end - start < FEATURE.least * length || end - start > FEATURE.most * length) return [];
    return { kind: "function" as const, what, offset: name.start, edits: [{ start, end, text: "{}" }] };
  });
  const sizeOf = ({ edits: [{ start, end }] }: Cut): number => end - start;
  return found.sort((a, b) => sizeOf(b) - sizeOf(a));
}

/** `text` is the golfed program. */
export function cutsIn(linked: string, text: string): Record<Cut["kind"], Cut[]> {
  const parsed = tryParse(linked, { sourceType: "script", allowReturnOutsideFunction: true });
  const nodes = parsed instanceof Error ? [] : nodesOf(parsed.program).sort((a, b) => a.start - b.start);
  return { constant: constantCuts(nodes, text), function: functionCuts(nodes, linked.length) };
}
