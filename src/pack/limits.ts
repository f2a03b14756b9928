import { InputError } from "../support/errors.js";

/** The most that a packed entry may expand to, in bytes or characters. */
export const MOST_UNPACKED = 1 << 22;

export function expandsTooFar(limit = MOST_UNPACKED): InputError {
  return new InputError({ cause: `The entry expands past the limit of ${limit} bytes.` });
}
