import { elementsOf } from "../../syntax/elements.js";
import { HOST, isOnly } from "../../syntax/flow/value.js";
import { literal, sequence } from "../../syntax/make.js";
import type { Pass } from "../pass.js";

/** The tags that have a class of their own. */
const CLASSES: ReadonlyMap<string, string> = new Map(
  Object.entries({
    audio: "Audio",
    body: "Body",
    button: "Button",
    canvas: "Canvas",
    div: "Div",
    form: "Form",
    img: "Image",
    input: "Input",
    p: "Paragraph",
    pre: "Pre",
    select: "Select",
    span: "Span",
    table: "Table",
    textarea: "TextArea",
    video: "Video",
  }),
);

/** `c instanceof HTMLCanvasElement` → `true`, where the page's `c` is a canvas. */
export const elementGuards: Pass = {
  name: "element-guards",
  description: "Settles instanceof for an element whose tag is known",
  run(context) {
    const { scopes, flow, environment } = context;
    const elements = elementsOf(scopes, environment.elements);
    // Inside these, the same tags make elements of other classes.
    if (environment.elements.some(({ tag }) => tag === "svg" || tag === "math")) return;
    for (const node of scopes.nodes) {
      if (node.type !== "BinaryExpression" || node.operator !== "instanceof" || node.right.type !== "Identifier")
        continue;
      const { left, right } = node;
      const own = CLASSES.get(elements.originOf(left)?.tag ?? "");
      if (!own || left.type === "PrivateIdentifier" || !isOnly(flow.valueOf(left), HOST)) continue;
      if ([`HTML${own}Element`, "HTMLElement", "Element", "Node"].includes(right.name))
        context.replace(node, sequence([left, literal(true)]));
    }
  },
};
