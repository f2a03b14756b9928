import type { DefaultTreeAdapterTypes as Html } from "parse5";

/** In document order. What a `<template>` holds is inert, and is listed only with `withTemplates`. */
export function elementsIn(parent: Html.ParentNode, withTemplates = false): Html.Element[] {
  const children = withTemplates && "content" in parent ? parent.content.childNodes : parent.childNodes;
  return children.flatMap((child) => ("tagName" in child ? [child, ...elementsIn(child, withTemplates)] : []));
}
