import { identifier } from "../../syntax/make.js";
import { shimName } from "../helpers/shim-names.js";
import type { Pass } from "../pass.js";

/** `document` → `d`, where a shim has that and nothing assigns it. Other passes know the document only by its own name. */
export const shimDocument: Pass = {
  name: "shim-document",
  description: "Uses the name that a contest's shim gives to the document",
  run(context) {
    const { scopes } = context;
    const name = shimName(context, "document");
    const mentions = scopes.globals.get("document") ?? [];
    if (!name || mentions.some((mention) => scopes.isTarget(mention))) return;
    for (const mention of mentions) context.replace(mention, identifier(name));
  },
};
