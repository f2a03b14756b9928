import { Use } from "../../analysis/uses.js";
import { keyName } from "../../syntax/ast.js";
import { shortenMarkup, type Unseen } from "../helpers/formats/html.js";
import { ReadBacks } from "../helpers/read-backs.js";
import { textAddedToSheets } from "../helpers/sheet-parts.js";
import { shortenTexts } from "../helpers/texts.js";
import type { Context, Pass } from "../pass.js";

/** A property, an element or a source of styles under which every space may show. */
const KEEPS_SPACES =
  /white-?space|editable|designMode|\b(?:pre|break-spaces|xmp|listing|plaintext|textarea|output|link|svg|import)\b/i;

/** Whether a run of white space in the page's text looks the same as one space, and is never read back. */
function collapsesSpaces({ scopes, environment }: Context, readBacks: ReadBacks): boolean {
  const page = environment.elements;
  if (!readBacks.pageSheets || page.some(({ attributes }) => attributes?.includes("style") ?? true)) return false;
  const mentions = [
    ...readBacks.strings,
    ...readBacks.pageSheets,
    ...readBacks.foreignWords,
    ...scopes.nodes.flatMap((node) => keyName(node) ?? []),
    ...page.flatMap(({ tag, attributes = [] }) => [tag, ...attributes]),
  ];
  return !mentions.some((text) => KEEPS_SPACES.test(text)) && !readBacks.ofText() && !readBacks.mayRead(["text"]);
}

function unseenIn(context: Context): Unseen {
  const readBacks = new ReadBacks(context);
  return {
    spaces: collapsesSpaces(context, readBacks),
    sheets: !readBacks.ofSheets() && textAddedToSheets(context, readBacks) !== "anywhere",
    styles: !readBacks.ofStyles(),
  };
}

/** `'<b class="x">Hi</b>'` → `"<b class=x>Hi"` */
export const htmlTexts: Pass = {
  name: "html-texts",
  description: "Drops the quotes, spaces and closing tags that change nothing from markup that only innerHTML reads",
  run(context) {
    let unseen: Unseen | undefined;
    shortenTexts(context, Use.markup, (text) => {
      unseen ??= unseenIn(context);
      return shortenMarkup(text, unseen);
    });
  },
};
