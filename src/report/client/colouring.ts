import { type Child, element } from "../../support/web/element.js";

const TOKENS = new RegExp(
  [
    /(?<comment>\/\/.*|\/\*[\s\S]*?\*\/)/,
    /(?<literal>"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'|`(?:\\[\s\S]|[^`\\])*`|\b\d[\w.]*)/,
    /(?<!\.)\b(?<keyword>class|const|else|enum|export|for|function|if|import|interface|let|new|return|type|var|while)\b/,
  ]
    .map(({ source }) => source)
    .join("|"),
  "g",
);

/** A file's lines, with syntax highlighting for scripts. It uses regular expressions and no parser. */
export function colouredLines(text: string, isScript: boolean): Child[][] {
  const lines: Child[][] = [[]];
  const add = (part: string, kind?: string): void => {
    for (const [index, piece] of part.split("\n").entries()) {
      if (index > 0) lines.push([]);
      lines[lines.length - 1].push(kind && piece ? element("span", { class: kind }, piece) : piece);
    }
  };
  let done = 0;
  for (const { 0: token, index, groups = {} } of isScript ? text.matchAll(TOKENS) : []) {
    add(text.slice(done, index));
    add(
      token,
      Object.keys(groups).find((kind) => groups[kind]),
    );
    done = index + token.length;
  }
  add(text.slice(done).replace(/\n$/, ""));
  return lines;
}
