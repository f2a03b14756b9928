/** The strings that look like CSS, HTML or GLSL and are left as written, each with what stops its pass. */
import { isOnly, NUMERIC } from "../../analysis/flow/value.js";
import { Use } from "../../analysis/use.js";
import { type Expression, keyName, type Node, stringOf } from "../../syntax/ast.js";
import { startOf } from "../../syntax/origins.js";
import { SOURCE_READERS } from "../browser/shaders.js";
import { readShader } from "../helpers/formats/glsl.js";
import { HOLE } from "../helpers/formats/hole.js";
import { LONGEST_TEXT } from "../helpers/formats/html.js";
import { type ReadBack, ReadBacks } from "../helpers/read-backs.js";
import { textAddedToSheets } from "../helpers/sheet-parts.js";
import { nodesOf } from "../helpers/sites.js";
import { partsOf, reachesOnly } from "../helpers/texts.js";
import type { Leftover } from "../leftovers.js";
import type { Context } from "../pass.js";
import { offsetNear } from "./place.js";

/** A shorter string has too little to lose. */
const SHORTEST = 24;

/** How each language is told, the members that take it, and what those must belong to. */
const LANGUAGES = [
  {
    kind: "glsl",
    look: /\bvoid\s+main\s*\(/,
    ways: Use.shader,
    takers: /^shaderSource$/,
    holder: "a WebGL context",
    sink: "`shaderSource`",
  },
  {
    kind: "html",
    look: /<[a-z][a-z\d]*[\s>]/i,
    ways: Use.markup,
    takers: /^innerHTML$/,
    holder: "one ordinary element",
    sink: "`innerHTML`",
  },
  {
    kind: "css",
    look: /(?:^|[{;])\s*(?:background|border|color|display|font|height|left|margin|padding|position|top|transform|width)[a-z-]*\s*:[^:;{}]+[;}]/,
    ways: Use.declarations | Use.sheet,
    takers: /^(?:style|cssText|textContent|innerHTML)$/,
    holder: "one element",
    sink: "`style.cssText`, or the `textContent` of a `<style>`",
  },
] as const;

type Language = (typeof LANGUAGES)[number];
type Cause = [cause: string, fix: string, at?: ReadBack];

function isSum(node: Node | undefined): boolean {
  return node?.type === "BinaryExpression" && node.operator === "+";
}

/** The fixed parts of a string, a template or a concatenation, and the expressions between them. */
function piecesOf(node: Node): (string | Node)[] {
  if (node.type === "BinaryExpression" && isSum(node)) return [...piecesOf(node.left), ...piecesOf(node.right)];
  if (node.type !== "TemplateLiteral") return [stringOf(node) ?? node];
  return node.quasis.flatMap(({ value }, index) => [value.cooked ?? "", ...node.expressions.slice(index, index + 1)]);
}

function readBackCause(at: ReadBack): Cause {
  if (at === "elsewhere" || at.type === "Literal")
    return [
      "A selector, a handler or a sheet that is not followed may see how it is spelt.",
      "Select by class or id, and attach handlers from the program.",
      at,
    ];
  const name = at.type === "Identifier" ? at.name : keyName(at);
  if (name === undefined)
    return [
      "If this is an element, the computed key may read it back.",
      "Name the member, or make the key a number, as in `list[+i]`.",
      at,
    ];
  return [`\`${name}\` may read it back here.`, "Keep that value in a variable, and only write to the page.", at];
}

function causeOf(
  context: Context,
  readBacks: ReadBacks,
  node: Node,
  text: string,
  language: Language,
): Cause | undefined {
  const { scopes, flow, uses, script } = context;
  const use = uses.of(node);
  if (!reachesOnly(use, language.ways)) {
    const user = scopes.parentOf(node);
    const taker =
      user?.type === "CallExpression"
        ? user.callee
        : user?.type === "AssignmentExpression" && user.operator === "=" && user.left;
    return taker && language.takers.test(keyName(taker) ?? "")
      ? [
          `It is given to something that is not known to be ${language.holder}.`,
          "Make that yourself, and keep it in a variable that is set once.",
        ]
      : [
          "It is joined to other text, or goes somewhere that is not followed.",
          `Write it as one string that goes only to ${language.sink}.`,
        ];
  }
  if (script.unseen?.isUnknown)
    return [
      "Code that is not followed may read it back.",
      "Do without `eval`, `with` and scripts that are not part of the program.",
    ];
  const isPlain = (part: Node): boolean => stringOf(part) !== undefined || isOnly(flow.valueOf(part), NUMERIC);
  if (!partsOf(node as Expression).every(isPlain))
    return [
      "A part of it is computed, and may be any text.",
      "Insert only numbers, such as `+size`, and set other text separately.",
    ];
  if (language.kind === "glsl") {
    const read = readBacks.callOf(SOURCE_READERS);
    if (read) return readBackCause(read);
    return readShader(text)
      ? undefined
      : [
          "It has a backslash, a late `#version`, or an inserted number that touches a name or a minus.",
          "Take that out, or put the number in brackets.",
        ];
  }
  if (language.kind === "html" && text.length > LONGEST_TEXT)
    return [`It is longer than ${LONGEST_TEXT} characters.`, "Split it among several elements."];
  const hasSheet = use & Use.sheet || /<style/i.test(text);
  const hasStyles = use & Use.declarations || /\sstyle=/i.test(text);
  const read =
    (hasSheet && readBacks.ofSheets(node)) ||
    (hasStyles && readBacks.ofStyles(node)) ||
    (use & Use.markup && /\s\s/.test(text) && readBacks.ofText(node));
  if (read) return readBackCause(read);
  if (!hasSheet || textAddedToSheets(context, readBacks) !== "anywhere") return undefined;
  return [
    "The program may put other text before it in its `<style>`.",
    "Add text only with `append`, and to elements that it has made.",
  ];
}

/** Passes make their strings afresh, so a string is found in the linked code by its longest plain stretch. */
function offsetOfText(linked: string, text: string): number | undefined {
  const [stretch] = text.split(/[^ -~]|["'`\\]/).sort((a, b) => b.length - a.length);
  const offset = linked.indexOf(stretch);
  return offset < 0 || linked.includes(stretch, offset + 1) ? undefined : offset;
}

export function keptTexts(context: Context, linked: string): Leftover[] {
  const { scopes } = context;
  let readBacks: ReadBacks | undefined;
  return nodesOf(context, "Literal", "TemplateLiteral", "BinaryExpression").flatMap((node): Leftover[] => {
    if (isSum(scopes.parentOf(node))) return [];
    const text = piecesOf(node)
      .map((piece) => (typeof piece === "string" ? piece : HOLE))
      .join("");
    const language = text.length >= SHORTEST && LANGUAGES.find(({ look }) => look.test(text));
    if (!language) return [];
    readBacks ??= new ReadBacks(context);
    const found = causeOf(context, readBacks, node, text, language);
    if (!found) return [];
    const [cause, fix, at] = found;
    const offset =
      typeof at === "object"
        ? offsetNear(scopes, at)
        : (startOf(node) ?? offsetOfText(linked, text) ?? offsetNear(scopes, node));
    return [{ kind: language.kind, cause, fix, offset, text: text.replaceAll(HOLE, "0") }];
  });
}
