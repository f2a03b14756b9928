import { legacyHookDecode } from "@exodus/bytes/encoding.js";
import sniffEncoding from "html-encoding-sniffer";
import { type DefaultTreeAdapterTypes, parse } from "parse5";

function* elementsIn(parent: DefaultTreeAdapterTypes.ParentNode): Generator<DefaultTreeAdapterTypes.Element> {
  for (const child of parent.childNodes) {
    if (!("tagName" in child)) continue;
    yield child;
    yield* elementsIn(child);
  }
}

/** The markup that a browser would act on, given these bytes by a server that names no charset. */
export function readMarkup(bytes: Uint8Array): string {
  const text = legacyHookDecode(bytes, sniffEncoding(bytes).toLowerCase());
  for (const { tagName, sourceCodeLocation } of elementsIn(parse(text, { sourceCodeLocationInfo: true }))) {
    // A script that the end of the file cuts off never runs in a browser, but would in jsdom.
    if (tagName === "script" && sourceCodeLocation && !sourceCodeLocation.endTag) {
      return text.slice(0, sourceCodeLocation.startOffset);
    }
  }
  return text;
}
