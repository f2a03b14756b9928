/**
 * Every way to write one program, as plain data. Legality is worked out once, when the template is made:
 * any assignment that respects the conflicts and constraints below renders to code that behaves the same.
 */
export interface Template {
  root: Fragment;
  names: NameSlot[];
  choices: Choice[];
  orders: Order[];
  /** The default names and spellings are those of regular-style.ts, and not the shortest. */
  isRegular?: boolean;
  /** For a traced program, where fragments came from. Any other fragment belongs to the one around it. */
  origins?: Map<Fragment, number>;
}

/** Fragments form a graph without cycles: the options of a choice share their operands by identity. */
export type Fragment =
  | string
  | Fragment[]
  | { kind: "name"; name: number }
  /** Several fragments may refer to one choice, and then all take the same option. */
  | { kind: "choice"; choice: number; options: Fragment[] }
  /** Several fragments may refer to one order (a parameter list and its calls), and then all take the same permutation. */
  | { kind: "order"; order: number; items: Fragment[]; separator: string }
  /** A space if the characters on either side would otherwise fuse (`of x`, `+ +`, `- -`, `/ /`, `< !`, `< /`). */
  | { kind: "gap" };

interface Decision {
  /** Identifies the decision in saved choices. Unique in its list, and survives edits elsewhere in the source. */
  key: string;
  /** The kind of decision, such as "quotes". Alike decisions often gain only when they change together. */
  group: string;
}

/** A variable or an own property. Slots that do not conflict may share a name. */
export interface NameSlot extends Decision {
  /** Indices of the slots that need a different name. Symmetric. */
  conflicts: number[];
  /** Names this slot may not take, besides reserved words. */
  forbidden: ReadonlySet<string>;
  /** For a variable of the top level, as against one that a function needs only while it runs. */
  isLasting?: boolean;
}

/** Option 0 is the default, unless the template is regular. */
export interface Choice extends Decision {
  count: number;
  /** Names sets of choices that look alike, such as every `x + .5`. A repeat survives if all of a set change at once. */
  likenesses?: string[];
}

/** The identity permutation is the default. */
export interface Order extends Decision {
  /** One key for each item, so that a saved order still applies after items are added or removed. */
  items: string[];
  /** Pairs `[a, b]` of item indices, with a < b, where `a` must stay before `b`. */
  constraints: [number, number][];
}
