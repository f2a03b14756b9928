/** An element that is on the page before the program runs. */
export interface PageElement {
  tag: string;
  id?: string;
  /** The place, among the elements, of the one that holds it. */
  parent?: number;
  /** The names of its attributes. */
  attributes?: string[];
  /** The text of a `<style>`. */
  text?: string;
  /** The size that its attributes give a `<canvas>`. */
  size?: { width?: number; height?: number };
}

/** What a global of a contest's shim holds. `shim.rgba` makes a colour from numbers, and `seconds` is the frame's time. */
export type ShimValue = "2d" | "webgl" | "document" | "Math.sin" | "Math.cos" | "Math.tan" | "shim.rgba" | "seconds";

/** What surrounds a program. */
export interface Environment {
  /** In document order, with the body if there is one. */
  elements: readonly PageElement[];
  /** The text of those elements, if the entry holds it and the passes may change it. */
  markup?: string;
  /** Globals that the page defines or mentions. No variable may take their names. */
  reserved: readonly string[];
  /** Those of them that stand in the page's own code: its inline handlers and scripts. */
  code?: readonly string[];
  /** The page runs code of which nothing is known, such as a library from another site. */
  hasOtherScripts?: boolean;
  /** The reserved globals whose values are known. */
  shim?: Readonly<Record<string, ShimValue>>;
  /** Property names that the author wants kept. */
  keptNames?: readonly string[];
  /** The program is the body of a function of `t`, which is called on every frame. */
  perFrame?: boolean;
}
