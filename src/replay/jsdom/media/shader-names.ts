import { getOrInsert } from "../../../support/maps.js";
import { tokenizeGlsl } from "../../../syntax/glsl-tokens.js";

/** Numbers the names in one program's shaders as they appear, so that shaders that differ only in spelling are equal. */
export class ShaderNames {
  private readonly numbers = new Map<string, number>();

  /** A shader, or a name that is looked up in one, without its comments, spacing and spelling. */
  normalize(source: string): string {
    const code = source.replace(/\/\/.*|\/\*[\s\S]*?\*\//g, " ");
    // A directive ends with its line.
    const pieces = code.split(/^[ \t]*(#.*)/m).map((piece, index) => this.words(piece) + (index % 2 ? " ↵" : ""));
    return pieces.filter(Boolean).join(" ");
  }

  knows(name: string): boolean {
    return this.numbers.has(name);
  }

  private words(code: string): string {
    const tokens = tokenizeGlsl(code).filter(({ type }) => type !== "whitespace");
    const callers: (string | undefined)[] = [];
    const words = tokens.map(({ type, value }, index) => {
      const before = tokens[index - 1]?.value;
      if (value === "(") callers.push(before);
      if (value === ")") callers.pop();
      if (type === "identifier" && before !== "." && !/^(main$|gl_)/i.test(value)) return this.numbered(value);
      if (type !== "float") return value;
      // A constructor converts a whole argument, so there `1` is `1.0`.
      const opening = tokens[index - (before === "-" ? 2 : 1)]?.value ?? "";
      const isArgument = /^[(,]$/.test(opening) && /^[,)]$/.test(tokens[index + 1]?.value ?? "");
      return Number.parseFloat(value) + (isArgument && /^(vec\d|mat\d(x\d)?)$/.test(callers.at(-1) ?? "") ? "" : "f");
    });
    return words.join(" ");
  }

  private numbered(name: string): string {
    return `name${getOrInsert(this.numbers, name, () => this.numbers.size + 1)}`;
  }
}
