/** The members through which a program can change which elements the page holds, or what their ids find. */
import { pairs, words } from "./words.js";

/** These may take any element out of the page. */
export const REMOVING = words(`
  removeChild replaceWith replaceChild outerHTML outerText write writeln open adoptNode deleteContents extractContents
  surroundContents cloneContents insertNode deleteFromDocument execCommand designMode contentEditable deleteRow deleteCell
  deleteCaption deleteTHead deleteTFoot setAttributeNS setAttributeNode removeAttributeNS removeAttributeNode attributes
  importNode`);
/** These take out all that one element holds. */
export const CLEARING = words("innerHTML innerText textContent replaceChildren setHTML setHTMLUnsafe");
/** So do these, on one kind of element. */
export const SETTING_TEXT = pairs("text:a value:output defaultValue:output");
/** These move the elements that they are given. */
export const INSERTING = words(
  "append appendChild prepend before after insertBefore moveBefore replaceChildren insertAdjacentElement",
);
/** These may give an element that holds the one at hand. */
export const CLIMBING = words(`
  body documentElement parentNode parentElement offsetParent closest target currentTarget srcElement relatedTarget
  activeElement elementFromPoint elementsFromPoint getRootNode composedPath children childNodes firstChild lastChild
  firstElementChild lastElementChild previousSibling nextSibling previousElementSibling nextElementSibling forms all`);
/** These make elements from markup. */
export const PARSING = words(`
  innerHTML outerHTML insertAdjacentHTML write writeln setHTML setHTMLUnsafe parseFromString createContextualFragment`);
/** These make elements without naming their tags. */
export const MAKING = words("cloneNode importNode createElementNS insertRow insertCell Image Audio Option");
/** The elements whose `name`, like any element's `id`, is a global. */
export const NAMED_TAGS = words("embed form iframe img object");
/** Inside these, the same tags make elements of other classes. */
export const FOREIGN_TAGS = words("svg math");
