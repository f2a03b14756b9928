import { literal } from "../pack/literal.js";
import { utf8 } from "../support/host.js";
import { probeOf, SOUND_WORDS, startable } from "./js1024-start.js";
import { script, scriptPage, textOf } from "./script.js";
import { SHIM_HEAD, type Target } from "./target.js";

const STYLE = "*{margin:0;padding:0;box-sizing:border-box}#a{position:relative;display:block}";
const MARKUP = `${SHIM_HEAD}<body id=b><canvas id=a></canvas><style>${STYLE}</style>`;

/** `M` says whether the device is a phone. */
const SET_UP = 'a.width = innerWidth; a.height = innerHeight; c = a.getContext("2d"); d = document; var M = false;';
const GLOBALS = ["a", "b", "c", "d", "M", "title", "entry"];

function pageOf(start: string): Uint8Array {
  return scriptPage(`${SET_UP} onload = () => { ${start} };`, MARKUP);
}

function evalOf(code: string): string {
  return `eval(${literal(code, '"')});`;
}

/** The shim of 2020 to 2022, where more can go wrong than in later years. Its button is pressed at once. */
function entryPage(code: string): Uint8Array {
  const probe = probeOf(code);
  return pageOf(`
    var entry_code = ${literal(code, '"')};
    ${probe === undefined ? "" : `try { ${evalOf(probe)} } catch (thrown) { entry_code = thrown; }`}
    if (${JSON.stringify(SOUND_WORDS)}.some((word) => entry_code.includes(word))) {
      const button = d.createElement("button");
      button.setAttribute("onclick", ${literal(evalOf(code), '"')});
      button.onclick();
    } else ${evalOf(code)}`);
}

/** The canvas category of js1024. */
export const js1024: Target = {
  ...script,
  name: "js1024",
  limit: 1024,
  shim: {
    markup: MARKUP,
    globals: { c: "2d", d: "document" },
    reserved: [...GLOBALS, "onload", "entry_code", "has_sound", "start_demo"],
    evaluates: true,
  },
  filesOf: async (payload) => [{ bytes: utf8(startable(payload, GLOBALS)) }],
  page: (entry) => entryPage(textOf(entry)),
  // A program means what it does in the shim of 2024 and later, which runs it in the global scope.
  plainPage: (code) => pageOf(`(0, eval)(${literal(code, '"')});`),
};
