/** Something that the passes had to leave as it was written, and that the author could change. */
export interface Leftover {
  kind: "program" | "code" | "names" | "properties" | "css" | "html" | "glsl";
  /** A sentence that says why. */
  cause: string;
  /** A sentence that says what to change. */
  fix: string;
  /** Where the cause stands in the linked code. Absent if it is in the page. */
  offset?: number;
  /** The names that were kept. */
  names?: string[];
  /** The text that was kept. */
  text?: string;
}
