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

/** Roadroller keeps its decoder in a string too, which is longer than a short program's data. */
const DECODER = /^for\(.*Math\.log\(/s;

/** Where a packed script keeps its data. */
export function dataLiteral(script: string): Pick<Literal, "start" | "end"> {
  return literalsIn(script)
    .filter(({ value }) => !(script.startsWith("eval(Function(") && DECODER.test(String(value))))
    .reduce<Pick<Literal, "start" | "end">>(
      (longest, next) => (next.end - next.start > longest.end - longest.start ? next : longest),
      { start: 0, end: 0 },
    );
}
