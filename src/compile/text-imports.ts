const EXTENSIONS = ["glsl", "frag", "vert", "wgsl", "css", "txt", "html", "svg"];

/** Matches the files whose default export is their text. */
export const TEXT_IMPORT = new RegExp(`\\.(${EXTENSIONS.join("|")})$`, "i");

/** Types text imports, so that a project needs no declarations of its own for them. */
export const TEXT_DECLARATIONS = EXTENSIONS.flatMap((extension) => [extension, extension.toUpperCase()])
  .map((extension) => `declare module "*.${extension}" { const text: string; export default text; }`)
  .join("\n");
