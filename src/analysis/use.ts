/** The ways in which a value can end up being used, as bits. */
export const Use = {
  none: 0,
  /** Only whether it is truthy. */
  test: 1,
  /** Converted to a number. */
  number: 2,
  /** Compared with `==` to a number or a boolean. */
  equality: 4,
  /** Converted to a string, though `null` and `undefined` may be treated apart. */
  text: 8,
  /** A member of it is read or written. */
  receiver: 16,
  /** Called by the program. */
  callee: 32,
  /** Called by the browser, which ignores the result. */
  callback: 64,
  /** Called by an array method, which tests the result. */
  predicate: 128,
  /** Set as an `on…` property. */
  handler: 256,
  /** Returned from such a handler, where `false` cancels the event. */
  cancel: 512,
  /** Parsed as a CSS value in which a colour's name can only mean that colour. */
  colour: 1 << 10,
  /** Parsed as any other CSS value, such as a font. */
  cssValue: 1 << 11,
  /** Parsed as the CSS declarations of one element. */
  declarations: 1 << 12,
  /** Parsed as a whole style sheet. */
  sheet: 1 << 13,
  /** Taken as an element's classes, or as one of them. */
  className: 1 << 14,
  /** Parsed as the whole contents of an ordinary HTML element. */
  markup: 1 << 15,
  /** Compiled as a shader. */
  shader: 1 << 16,
  /** Looked up as the name of a shader's uniform or attribute. */
  shaderName: 1 << 17,
  /** With `colour` or `cssValue`: by an element's style, as opposed to a setting of a canvas. */
  inStyle: 1 << 18,
  /** With `colour`: by a canvas's gradient. */
  inGradient: 1 << 19,
  /** Compared with one of a few known strings, or the key of one of the program's own objects. */
  tag: 1 << 20,
  /** Given to a pattern's default or an optional parameter of the browser's, which take `undefined` for no value at all. */
  present: 1 << 21,
  /** All the ways of being parsed as one CSS value. */
  cssValues: (3 << 10) | (3 << 18),
  /** All the ways that begin by converting the value to a string. */
  stringified: 8 | (0x3ff << 10),
  any: 0xffffff,
} as const;

/** Whether a value is used in some of the given ways and in no other. An unused value passes too. */
export function isOnlyUsed(use: number, ways: number): boolean {
  return (use & ~ways) === 0;
}
