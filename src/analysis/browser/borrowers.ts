/** The browser's functions that take what they need from an argument, and neither keep it nor list its names. */
import { CONTEXT_2D, isA, methodsCalled, WEBGL } from "./interfaces.js";
import { words } from "./words.js";

/** Classes that hold only numbers, and never call a method of a class that extends them. */
export const GEOMETRY_CLASSES = words("DOMPoint DOMPointReadOnly");
export const GEOMETRY_MEMBERS = words("x y z w matrixTransform toJSON fromPoint");

/** All that a borrower may look for by name: the members of a point, a matrix and a list. */
export const BORROWED_NAMES = words(`
  x y z w a b c d e f is2D length m11 m12 m13 m14 m21 m22 m23 m24 m31 m32 m33 m34 m41 m42 m43 m44`);

export const BORROWING_CLASSES = words("DOMPoint DOMPointReadOnly DOMMatrix DOMMatrixReadOnly Path2D Date");

const MATRIX_METHODS = words(`
  transformPoint matrixTransform multiply multiplySelf preMultiplySelf translateSelf rotateSelf scaleSelf
  rotateAxisAngleSelf fromPoint fromMatrix`);

/** These take a dictionary with further names. */
const TAKING_OPTIONS = words("getImageData createImageData");

/** Whether every method of the browser's that has a name only borrows its arguments. */
export function onlyBorrows(name: string): boolean {
  if (MATRIX_METHODS.has(name)) return true;
  const methods = TAKING_OPTIONS.has(name) ? undefined : methodsCalled(undefined, name);
  return methods?.every(({ owner }) => owner === CONTEXT_2D || owner === "<Path2D>" || isA(owner, WEBGL)) ?? false;
}
