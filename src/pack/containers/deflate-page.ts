import { type Token, tokenizer } from "acorn";
import { type DefaultTreeAdapterTypes as Html, parseFragment } from "parse5";
import type { Effort } from "../../support/effort.js";
import { utf8 } from "../../support/host.js";
import { unlessThrown } from "../../support/unless-thrown.js";
import { joined, LONE_SURROGATE, latin1, littleEndian } from "../bytes.js";
import { obstacleIn } from "../eval-safety/obstacles.js";
import { literal, survivesHtml } from "../literal.js";
import { deflate, inflate } from "./deflate.js";

export interface DeflatePageOptions {
  effort: Effort;
  /** The program itself, if the script is a packed form of it. */
  program?: string;
}

/** What a self-extracting page shows and runs. */
export interface PageContents {
  markup: string;
  /** Undefined if the page writes its script as part of the markup. */
  script?: string;
}

/** A stored block begins with its type, its length and the length's complement. */
const HEADER_BYTES = 5;

/**
 * The page is itself a deflate stream. Its first block is stored, and is both a JavaScript comment and the HTML that
 * fetches, inflates and evaluates the stream. `write` replaces the document, which until then shows the stream's bytes.
 * `eval` is called by the promise, so the program runs in the global scope.
 */
const BOOTSTRAP_START =
  "//<svg onload=\"fetch``.then(r=>new Response(r.body.pipeThrough(new DecompressionStream('deflate-raw'))).text(";
const BOOTSTRAP_END = ').then(eval))"';

/** Markup that needs no escape in a template in an attribute in a line comment, in any encoding. */
const PLAIN_MARKUP = /^(?!.*(?:["&\\`]|\$\{))[ -~]{0,1000}$/;

/** Code or markup that may tell that the page never finishes loading, or that it has no script element. */
const NOTICES_LOADING =
  /\b(?:on)?(?:load|pageshow|readystatechange)\b|DOMContentLoaded|readyState|\bwrite(?:ln)?\b|\bscripts?\b|currentScript|lastChild|lastElementChild|children|childNodes|childElementCount/i;

const OPENS_BODY = /<(?:body|canvas|div|p|pre|svg|button|input|img)\b/i;

const [WRITE, CLOSE] = ["document.write(", ");document.close()"];

async function assemble(argument: string, code: string, effort: Effort): Promise<Uint8Array> {
  const stream = await deflate(utf8(`\n${code}`), effort);
  const pageWith = (tagEnd: string): Uint8Array => {
    const stored = utf8(BOOTSTRAP_START + argument + BOOTSTRAP_END + tagEnd);
    return joined([0], littleEndian(2, stored.length, ~stored.length), stored, stream);
  };
  const open = pageWith("");
  return endsTag(stream) ? open : pageWith(">");
}

/** Whether the stream's own bytes end the bootstrap's tag, whichever encoding the browser guesses. */
function endsTag(stream: Uint8Array): boolean {
  // In a multi-byte encoding, a high byte may swallow the next one. No encoding lets it swallow a quote or `>`.
  const end = stream.indexOf(">".charCodeAt(0));
  const start = latin1(stream.subarray(0, end + 1));
  if (end < 0 || start.includes("\x1b")) return false;
  return (parseFragment(`<svg a=""${start}`).childNodes[0] as Html.Element | undefined)?.tagName === "svg";
}

/** A binary page that behaves like the markup followed by the script. It must be served over HTTP. */
export async function deflatePage(markup: string, script: string, options: DeflatePageOptions): Promise<Uint8Array> {
  const { effort, program = script } = options;
  const element = `<script>${survivesHtml(script) ? script : `eval(${literal(script, "`")})`}</script>`;
  const evaluates =
    PLAIN_MARKUP.test(markup) &&
    !NOTICES_LOADING.test(`${markup} ${program}`) &&
    (OPENS_BODY.test(markup) || !/document/i.test(program)) &&
    !script.startsWith("#!") &&
    script.search(LONE_SURROGATE) < 0 &&
    obstacleIn(program, { html: markup }) === undefined;
  const evaluated = evaluates ? [await assemble(`write\`${markup}\``, script, effort)] : [];
  // Writing the whole page costs about 30 bytes, which only long markup wins back by being compressed.
  if (evaluates && markup.length < 60) return evaluated[0];
  const written = await assemble("", WRITE + literal(markup + element, "`") + CLOSE, effort);
  return [...evaluated, written].reduce((best, page) => (page.length < best.length ? page : best));
}

/** The inverse of `deflatePage`, or undefined for any other file. */
export function readDeflatePage(page: Uint8Array): PageContents | undefined {
  const start = latin1(page.subarray(HEADER_BYTES, HEADER_BYTES + BOOTSTRAP_START.length));
  if (page[0] !== 0 || start !== BOOTSTRAP_START) return undefined;
  const text = new TextDecoder().decode(inflate(page));
  const lineEnd = text.indexOf("\n");
  const [comment, script] = [text.slice(BOOTSTRAP_START.length, lineEnd), text.slice(lineEnd + 1)];
  if (lineEnd < 0) return undefined;
  const markup = /^write`([^`]*)`/.exec(comment)?.[1];
  const written = markup === undefined ? writtenBy(script) : undefined;
  return written === undefined ? { markup: markup ?? "", script } : { markup: written };
}

function writtenBy(code: string): string | undefined {
  if (!code.startsWith(`${WRITE}\``) || !code.endsWith(`\`${CLOSE}`)) return undefined;
  const written = code.slice(WRITE.length, -CLOSE.length);
  const tokens = unlessThrown(() => [...tokenizer(written, { ecmaVersion: "latest" })]);
  return tokens?.length === 3 ? ((tokens[1] as Token & { value?: string }).value ?? undefined) : undefined;
}
