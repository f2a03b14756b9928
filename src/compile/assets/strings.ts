import type { AnyNode, Program } from "acorn";
import type { Use } from "./shrink.js";

/** The text of a string, or of a template with nothing in it. */
export function constantText(node?: AnyNode): string | undefined {
  if (node?.type === "Literal" && typeof node.value === "string") return node.value;
  return node?.type === "TemplateLiteral" && node.quasis.length === 1
    ? (node.quasis[0].value.cooked ?? undefined)
    : undefined;
}

export function useOfUrls(_program: Program): (file: string) => Use {
  return () => "shown";
}
