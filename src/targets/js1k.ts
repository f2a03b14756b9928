import type { ShimValue } from "../analysis/environment.js";
import type { TargetName } from "./names.js";
import { script, scriptPage, textOf } from "./script.js";
import { SHIM_HEAD, type Target } from "./target.js";

const FILL = 'style="margin:0;padding:0;border:0;width:100%;height:100%"';

/** Every style is inline, so assigning to an element's `style` wipes it. The ids tell the passes what `a` and `b` are. */
const MARKUP = `${SHIM_HEAD}<html ${FILL}><body id=b ${FILL}><canvas id=a style="display:block"></canvas>`;

/** The canvas is shown at the window's size whatever its `width` and `height` become. The site refuses connections. */
const SET_UP = `
b = document.body;
a = b.firstChild;
a.style.width = (a.width = innerWidth) + "px";
a.style.height = (a.height = innerHeight) + "px";
fetch = () => Promise.reject(new TypeError("Failed to fetch"));`;

const EXTENSIONS = [
  "OES_texture_float",
  "OES_texture_float_linear",
  "OES_standard_derivatives",
  "EXT_texture_filter_anisotropic",
  "WEBGL_compressed_texture_s3tc",
];

/** JS1k from 2015 to 2019, where the entrant chose the kind of context. Its `d` never reached the entry's frame. */
function withContext(name: TargetName, globals: Record<string, ShimValue>, setUp: string): Target {
  // In the contest, the elements have no ids.
  const markup = `${MARKUP.replace(/ id=\w/g, "")}<script>${SET_UP} ${setUp}</script>`;
  return {
    ...script,
    name,
    limit: 1024,
    shim: { markup: MARKUP, globals, reserved: ["c", "d", "g"] },
    page: (entry) => scriptPage(textOf(entry), markup),
    plainPage: (code) => scriptPage(code, markup),
  };
}

export const js1k = withContext("js1k", { c: "2d" }, 'c = a.getContext("2d");');

export const js1kWebgl = withContext(
  "js1k-webgl",
  { g: "webgl" },
  `g = a.getContext("webgl", { antialias: true, stencil: true });
  ${JSON.stringify(EXTENSIONS)}.forEach((name) => g?.getExtension(name));`,
);
