/** Random code to fill an idiom with. */
interface Holes {
  /** A number and a test, which may mention these further numbers. */
  number(...names: string[]): string;
  test(...names: string[]): string;
  steps(...names: string[]): string;
  word(words: string): string;
  /** The code, or nothing. It is for what should stop a pass. */
  maybe(code: string): string;
}

export type Idiom = (holes: Holes) => string;
