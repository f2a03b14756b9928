import type * as ES from "estree";
import type { Node } from "../../syntax/ast.js";
import { numberSpellings } from "../../syntax/numbers.js";
import type { Fragment } from "../template.js";
import { GAP } from "./choices.js";
import { Level } from "./precedence.js";
import type { Speller } from "./speller.js";
import { escapeText, isAscii } from "./strings.js";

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
    return this.speller.choices.oneOf(
      "numbers",
      node,
      spellings.filter(({ length }) => length === spellings[0].length),
    );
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
