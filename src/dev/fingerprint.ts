import { createHash } from "node:crypto";

/** A short text that is equal for equal data, which may hold whole files. */
export function fingerprint(data: unknown): string {
  const hash = createHash("sha256");
  const json = JSON.stringify(data, function (this: Record<string, unknown>, key, value: unknown) {
    const bytes = this[key];
    if (!(bytes instanceof Uint8Array)) return value;
    hash.update(bytes);
    return bytes.length;
  });
  return hash.update(json).digest("base64");
}
