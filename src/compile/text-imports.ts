/** What an import of a file that is not code gives, and the types that say so. */
const TEXT = ["glsl", "frag", "vert", "wgsl", "css", "txt", "html", "svg"];
/** Vite's list of assets, and some other binary formats of games. */
const BINARY = [
  ...["apng", "avif", "bmp", "cur", "gif", "ico", "jfif", "jpeg", "jpg", "jxl", "pjp", "pjpeg", "png", "webp"],
  ...["aac", "flac", "m4a", "mid", "mov", "mp3", "mp4", "ogg", "opus", "vtt", "wav", "webm"],
  ...["eot", "otf", "ttf", "woff", "woff2"],
  ...["bin", "dat", "glb", "pdf", "wasm", "webmanifest"],
];

/** Matches the files whose default export is their text. */
export const TEXT_IMPORT = new RegExp(`\\.(${TEXT.join("|")})$`, "i");

/** Matches the files whose default export is their URL. */
export const URL_IMPORT = new RegExp(`\\.(${BINARY.join("|")})$`, "i");

/** `css` is a minified sheet's text, `data` a `data:` URL, and `worker` a class that starts one. */
export type ImportKind = "text" | "url" | "data" | "css" | "worker";

/** What importing a file with a query, such as `raw`, gives. Undefined for code. `asVite` makes SVG and text files URLs. */
export function importKind(file: string, query: string, asVite: boolean): ImportKind | undefined {
  const flags = new URLSearchParams(query);
  if (flags.has("raw")) return "text";
  if (flags.has("worker")) return "worker";
  if (flags.has("inline")) return /\.css$/i.test(file) ? "css" : "data";
  if (flags.has("url") || flags.has("no-inline") || URL_IMPORT.test(file)) return "url";
  if (asVite && /\.(svg|txt)$/i.test(file)) return "url";
  return TEXT_IMPORT.test(file) ? "text" : undefined;
}

const STRING_MODULES = [
  ...[...TEXT, ...BINARY].flatMap((extension) => [`.${extension}`, `.${extension.toUpperCase()}`]),
  ...["?raw", "?url", "?inline", "?no-inline", "?url&inline", "?url&no-inline", "?worker&url"],
];

/** Types all these imports, so that a project needs no declarations of its own. Where it has some, they come first and win. */
export const IMPORT_DECLARATIONS = [
  ...STRING_MODULES.map((ending) => `declare module "*${ending}" { const text: string; export default text; }`),
  ...["?worker", "?worker&inline"].map(
    (ending) =>
      `declare module "*${ending}" { const start: new (options?: { name?: string }) => Worker; export default start; }`,
  ),
  "interface ImportMetaEnv { [key: string]: any; BASE_URL: string; MODE: string; DEV: boolean; PROD: boolean; SSR: boolean }",
  "interface ImportMeta { url: string; readonly env: ImportMetaEnv; readonly hot?: any }",
].join("\n");
