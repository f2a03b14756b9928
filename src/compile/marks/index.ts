/** Finds the constants that their author has marked as free to vary, and gives them the values that were chosen. */
import type { AnyNode } from "acorn";
import type { Edit } from "../../support/edits.js";
import { InputError, type Problem } from "../../support/errors.js";
import { displayPath } from "../../support/files.js";
import { placeInText } from "../../support/lines.js";
import { nodesOf } from "../../syntax/nodes.js";
import type { SourceFile, SourceMap } from "../source-map.js";
import { tryParse } from "../syntax.js";
import { allows, type Constant, parseAllowance } from "./allowance.js";
import type { Mark } from "./mark.js";

/** A doc comment, and the keywords between it and the name that it describes. */
const DOC_COMMENT = /\/\*\*(.*?)\*\/\s*(?:(?:export|const|let|var|static|readonly|private|protected|public)\s+)*/gs;
/** The tag starts a line of the comment or follows a sentence, and runs to the end of that line. */
const TAG = /(?<![^\s*])@golf(?![\w/-])(.*)/d;
const EXAMPLES = 'Write it as in: @golf 3..8, @golf +-10%, or @golf "red" | "#f33".';

interface Tag {
  text: string;
  offset: number;
  mark?: Mark;
}

/** A file's tags, by the offset of what follows their comments. */
function tagsIn({ text }: SourceFile): Map<number, Tag> {
  const tags = new Map<number, Tag>();
  for (const comment of text.includes("@golf") ? text.matchAll(DOC_COMMENT) : []) {
    const tag = TAG.exec(comment[1]);
    if (tag)
      tags.set(comment.index + comment[0].length, { text: tag[1].trim(), offset: comment.index + 3 + tag.index });
  }
  return tags;
}

/** The value of a string or a number, with its sign. */
export function constantIn(node: AnyNode | null | undefined): Constant | undefined {
  if (node?.type === "UnaryExpression" && node.operator === "-") {
    const positive = constantIn(node.argument);
    return typeof positive === "number" ? -positive : undefined;
  }
  if (node?.type === "TemplateLiteral")
    return node.quasis.length === 1 ? (node.quasis[0].value.cooked ?? undefined) : undefined;
  const value = node?.type === "Literal" ? node.value : undefined;
  return typeof value === "number" || typeof value === "string" ? value : undefined;
}

/** The name and the first value of a variable, a property or a field. */
export function declaredBy(node: AnyNode): [name: AnyNode, value: AnyNode | null | undefined] | undefined {
  if (node.type === "VariableDeclarator") return [node.id, node.init];
  return node.type === "Property" || node.type === "PropertyDefinition" ? [node.key, node.value] : undefined;
}

export class Marks {
  readonly list: Mark[] = [];
  private readonly tags = new Map<string, { source: SourceFile; byOffset: Map<number, Tag> }>();

  /** A chosen value that its tag no longer allows is passed over. */
  constructor(private readonly chosen: Readonly<Record<string, Constant>> = {}) {}

  /** The same code with the chosen values. Throws an InputError for a tag that cannot be read. */
  applyTo(map: SourceMap): SourceMap {
    for (const source of map.files)
      if (!this.tags.has(source.file)) this.tags.set(source.file, { source, byOffset: tagsIn(source) });
    if (!map.files.some(({ file }) => this.tags.get(file)?.byOffset.size)) return map;
    const parsed = tryParse(map.code, {
      sourceType: "script",
      allowAwaitOutsideFunction: true,
      allowReturnOutsideFunction: true,
    });
    const edits: Edit[] = [];
    for (const node of parsed instanceof Error ? [] : nodesOf(parsed.program).sort((a, b) => a.start - b.start)) {
      const [name, value] = declaredBy(node) ?? [];
      const mark = name && value && this.markAt(map, name, value);
      if (mark && mark.value !== mark.written)
        edits.push({ start: value.start, end: value.end, text: JSON.stringify(mark.value).replaceAll("<", "\\x3c") });
    }
    return map.edited(edits);
  }

  /** For each tag that marks nothing. */
  get warnings(): Problem[] {
    return [...this.tags.values()].flatMap(({ source, byOffset }) =>
      [...byOffset.values()]
        .filter(({ mark }) => !mark)
        .map(({ offset }) => ({
          place: placeInText(displayPath(source.file), source.text, offset),
          cause: "This @golf tag marks no constant that the program uses.",
          fix: "Put it just before a variable, a property or a field whose value is one number or string.",
        })),
    );
  }

  private markAt(map: SourceMap, nameNode: AnyNode, valueNode: AnyNode): Mark | undefined {
    const written = constantIn(valueNode);
    const at = written === undefined ? undefined : map.placeAt(nameNode.start);
    const { source, byOffset } = (at && this.tags.get(at.file)) ?? {};
    const tag = at && byOffset?.get(at.offset);
    if (written === undefined || !at || !source || !tag) return undefined;
    if (tag.mark) return tag.mark;
    const file = displayPath(at.file);
    const allowance = parseAllowance(tag.text, written);
    if (typeof allowance === "string") {
      const place = placeInText(file, source.text, tag.offset);
      throw new InputError({ place, cause: `This @golf tag cannot be used. ${allowance}`, fix: EXAMPLES });
    }
    const [stem] = /[\p{ID_Continue}$]+|$/u.exec(source.text.slice(at.offset, at.offset + 200)) as RegExpExecArray;
    const namesakes = this.list.filter((other) => other.name.split(" ")[0] === stem).length;
    const name = namesakes > 0 ? `${stem} ${namesakes + 1}` : stem;
    const chosen = Object.hasOwn(this.chosen, name) ? this.chosen[name] : written;
    const value = typeof chosen === typeof written && allows(allowance, written, chosen) ? chosen : written;
    tag.mark = { name, place: { file, line: at.line }, written, value, allowance };
    this.list.push(tag.mark);
    return tag.mark;
  }
}
