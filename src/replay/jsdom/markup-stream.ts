import type { Parser } from "parse5";
import { SVG_NAMESPACE } from "../shared/snapshot/svg.js";
import { createParser, type Impl, wrapperOf } from "./internals.js";

/** One stream of HTML into a document. It runs nothing: it stops at each script, and the caller decides. */
export class MarkupStream {
  private readonly parser: Parser<Impl>;
  private script: Element | undefined;

  constructor(document: Document) {
    const found = (script: Impl): void => {
      this.script = wrapperOf(script);
    };
    this.parser = createParser(
      document,
      (adapter) => {
        const { onItemPop, adoptAttributes } = adapter;
        adapter.onItemPop = (item, parent) => {
          // jsdom runs a script when it leaves the stack, which one that the end of the file cuts off does too.
          if (item.localName === "script") item._poppedOffStackOfOpenElements = undefined;
          if (item.localName === "script" && item.namespaceURI === SVG_NAMESPACE) found(item);
          onItemPop?.call(adapter, item, parent);
        };
        // A second <body> tag adds attributes, and replaces none.
        adapter.adoptAttributes = (element, attributes) => {
          const added = attributes.filter(({ name }) => !element.hasAttribute(name));
          adoptAttributes.call(adapter, element, added);
        };
        // jsdom puts text that strays into a table after it, not before.
        adapter.insertTextBefore = (parent, text, table) =>
          parent.insertBefore(table.ownerDocument.createTextNode(text), table);
      },
      found,
    );
  }

  /** Parses the text, pausing after each script that it completes. What is written meanwhile comes before the rest. */
  *write(text: string): Generator<Element> {
    const { tokenizer } = this.parser;
    for (const piece of text.split(/(?<=>)/)) {
      tokenizer.write(piece, false);
      const { script } = this;
      this.script = undefined;
      if (script) yield script;
    }
    // The tokenizer holds text back until a tag follows it.
    (tokenizer as Impl)._emitCurrentCharacterToken(null);
  }

  end(): void {
    this.parser.tokenizer.write("", true);
  }
}
