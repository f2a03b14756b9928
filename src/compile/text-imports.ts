import { extname } from "node:path";

/** Files whose default export is their text. */
export const TEXT_EXTENSIONS = [".glsl", ".frag", ".vert", ".wgsl", ".css", ".txt", ".html", ".svg"];

export function isTextImport(file: string): boolean {
  return TEXT_EXTENSIONS.includes(extname(file));
}

/** Types text imports, so that a project needs no declarations of its own for them. */
export const TEXT_DECLARATIONS = TEXT_EXTENSIONS.map(
  (extension) => `declare module "*${extension}" { const text: string; export default text; }`,
).join("\n");
