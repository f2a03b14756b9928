/** Finds the places in the reference that match places in the linked code. */
import type { AnyNode } from "acorn";
import { scriptIn } from "../../pack/eval-safety/reading.js";
import type { Edit } from "../../support/edits.js";
import { groupBy } from "../../support/maps.js";
import { codeIn, nodesOf } from "../../syntax/nodes.js";

interface Place {
  /** Which of the scripts. */
  index: number;
  node: AnyNode;
}

const shapeOf = ({ type, start, end }: AnyNode): string => `${type} ${end - start}`;

/** Some scripts, in the order that they run, indexed by the text of their nodes. */
export class Scripts {
  private readonly programs: (AnyNode | undefined)[];
  private readonly shapes: Map<string, Place[]>;

  constructor(readonly texts: readonly string[]) {
    this.programs = texts.map((text) => scriptIn(text) ?? scriptIn(text, "module"));
    const places = this.programs.flatMap((program, index) =>
      (program ? nodesOf(program) : []).sort((a, b) => a.start - b.start).map((node) => ({ index, node })),
    );
    this.shapes = groupBy(places, ({ node }) => shapeOf(node));
  }

  private placesOf(like: AnyNode, text: string): Place[] {
    return (this.shapes.get(shapeOf(like)) ?? []).filter(({ index, node }) =>
      this.texts[index].startsWith(text, node.start),
    );
  }

  /**
   * An edit of the first script, moved to other scripts that hold the same program. The nth node with some text matches
   * the nth there, if both have as many. The smallest node around the edit is tried first.
   */
  mirror(edit: Edit, other: Scripts): { index: number; edit: Edit } | undefined {
    const around: AnyNode[] = [];
    const holds = ({ start, end }: AnyNode): boolean => start <= edit.start && edit.end <= end;
    for (let node = this.programs[0]; node; node = codeIn(node).find(holds)) around.unshift(node);
    for (const node of around) {
      const text = this.texts[0].slice(node.start, node.end);
      const [here, there] = [this.placesOf(node, text), other.placesOf(node, text)];
      const match = here.length === there.length && there[here.findIndex((place) => place.node === node)];
      if (!match) continue;
      const shift = match.node.start - node.start;
      return { index: match.index, edit: { ...edit, start: edit.start + shift, end: edit.end + shift } };
    }
    return undefined;
  }
}
