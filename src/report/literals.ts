import { parse, type Token, tokTypes } from "acorn";

/** A number, a string with its quotes, or the text of a template between its `${}` parts. */
export interface Literal {
  start: number;
  end: number;
  value: string | number;
}

const KINDS = new Set([tokTypes.num, tokTypes.string, tokTypes.template, tokTypes.invalidTemplate]);

/** The literals of a script, in order. */
export function literalsIn(code: string): Literal[] {
  const literals: Literal[] = [];
  const onToken = (token: Token): void => {
    const { type, start, end, value } = token as Token & { value: Literal["value"] };
    if (KINDS.has(type)) literals.push({ start, end, value });
  };
  parse(code, { ecmaVersion: "latest", allowReturnOutsideFunction: true, onToken });
  return literals;
}

/** Where a packed script keeps its data. */
export function longestLiteral(script: string): Pick<Literal, "start" | "end"> {
  return literalsIn(script).reduce<Pick<Literal, "start" | "end">>(
    (longest, next) => (next.end - next.start > longest.end - longest.start ? next : longest),
    { start: 0, end: 0 },
  );
}
