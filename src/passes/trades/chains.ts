/** Sums and products as lists of operands, whose constants can be gathered. */
import type { AnyNode, BinaryExpression } from "acorn";
import { numberSpellings } from "../../syntax/numbers.js";
import type { Source } from "./source.js";

export interface Operand {
  node: AnyNode;
  /** It is subtracted, or divided by. */
  isInverse: boolean;
  constant: number | undefined;
}

export interface Chain {
  node: BinaryExpression;
  isProduct: boolean;
  operands: Operand[];
}

export const lengthOf = (number: number): number => numberSpellings(Math.abs(number))[0].length;

/** `0.6000000000000001` → `0.6`. */
export const withoutNoise = (number: number): number => {
  const clean = Number(number.toPrecision(14));
  return lengthOf(clean) < 10 ? clean : number;
};

/** The largest sums and products of numbers that are not constant as a whole. */
export function chainsOf(source: Source): Chain[] {
  const inner = new Set<AnyNode>();
  return source
    .ofType("BinaryExpression")
    .toReversed()
    .flatMap((node) => {
      const isProduct = /^[*/]$/.test(node.operator);
      const isLink = (part: AnyNode): part is BinaryExpression =>
        part.type === "BinaryExpression" &&
        (isProduct ? /^[*/]$/ : /^[-+]$/).test(part.operator) &&
        source.numberAt(part) === undefined &&
        source.isNumeric(part);
      const operandsOf = (part: AnyNode, isInverse: boolean): Operand[] => {
        if (!isLink(part)) return [{ node: part, isInverse, constant: source.numberAt(part) }];
        inner.add(part);
        return [
          ...operandsOf(part.left, isInverse),
          ...operandsOf(part.right, isInverse !== /[-/]/.test(part.operator)),
        ];
      };
      return inner.has(node) || !isLink(node) ? [] : { node, isProduct, operands: operandsOf(node, false) };
    });
}

/** A chain's other operands, in their order, after or before one constant. */
export function regrouped({ isProduct, operands }: Chain, constant: number, divides = false): (string | AnyNode)[] {
  const [plain, inverse] = isProduct ? [" * ", " / "] : [" + ", " - "];
  const others = operands.filter((operand) => operand.constant === undefined);
  const parts = others.flatMap(({ node, isInverse }) => [isInverse ? inverse : plain, "(", node, ")"]);
  if (others[0].isInverse) return [`((${divides ? `1 / ${constant}` : constant})`, ...parts, ")"];
  const isSubtracted = !isProduct && constant < 0;
  const tail = isSubtracted ? `${inverse}${-constant}` : `${divides ? inverse : plain}(${constant})`;
  return ["(", ...parts.slice(1), `${tail})`];
}
