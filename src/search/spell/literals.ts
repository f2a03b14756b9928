import type * as ES from "estree";
import type { Node } from "../../syntax/ast.js";
import { numberSpellings } from "../../syntax/numbers.js";
import type { Fragment } from "../template.js";
import { GAP } from "./choices.js";
import { Level } from "./precedence.js";
import type { Speller } from "./speller.js";
import { escapeText, isAscii } from "./strings.js";

/** `1000` like any other number; and a colour such as `0xffe0e0e0` in hexadecimal, where its bytes show. */
function regularSpelling(value: number): string | undefined {
  if (!Number.isInteger(value) || value >= 2 ** 32) return undefined;
  if (value < 1e5) return String(value);
  return value >= 2 ** 24 && value % 1000 !== 0 ? `0x${value.toString(16)}` : undefined;
}

/** Writes strings, numbers and templates. */
export class Literals {
  constructor(private readonly speller: Speller) {}

  string(node: Node, text: string, quotes: string): Fragment {
    const spellings = (isAscii(text) ? [false] : [false, true]).map((isEscaped) => {
      const quoted = [...quotes].map((quote) => quote + escapeText(text, quote, isEscaped) + quote);
      // A bare line feed in a template is shorter, but keeps the packer from the control characters above it.
      return [...quoted, ...quoted.filter((form) => form.includes("\n")).map((form) => form.replaceAll("\n", "\\n"))];
    });
    const pick = this.speller.choices.choice("quotes", node, spellings[0].length);
    return this.speller.choices.oneOf("escapes", node, spellings.map(pick));
  }

  literal(node: ES.Literal): Fragment {
    if ("regex" in node) return [GAP, `/${node.regex.pattern}/${node.regex.flags}`];
    if ("bigint" in node) return `${node.bigint}n`;
    const { value } = node;
    if (typeof value === "string") return this.string(node, value, "\"`'");
    if (typeof value === "boolean") return [GAP, value ? "!0" : "!1"];
    if (typeof value !== "number") return "null";
    const spellings = numberSpellings(value);
    const { choices, isRegular } = this.speller;
    const shortest = spellings.filter(({ length }) => length === spellings[0].length);
    const fragment = choices.oneOf("numbers", node, shortest);
    const regular = isRegular ? regularSpelling(value) : undefined;
    return regular && regular !== shortest[0] ? choices.oneOf("digits", node, [fragment, regular]) : fragment;
  }

  template(node: ES.TemplateLiteral, isTagged: boolean): Fragment {
    const texts = node.quasis.map(({ value }) => (isTagged ? value.raw : escapeText(value.cooked ?? "", "`", false)));
    return [
      "`",
      texts[0],
      ...node.expressions.map((part, index) => ["${", this.speller.at(part, Level.sequence), "}", texts[index + 1]]),
      "`",
    ];
  }
}
