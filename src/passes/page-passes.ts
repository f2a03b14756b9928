/** The passes that rest on what is known of the page, in their order. */

import { canvasResets } from "./browser/canvas-resets.js";
import { canvasSizes } from "./browser/canvas-sizes.js";
import { canvasState } from "./browser/canvas-state.js";
import { classNames } from "./browser/class-names.js";
import { cssTexts } from "./browser/css-texts.js";
import { defaultArguments } from "./browser/default-arguments.js";
import { elementGuards } from "./browser/element-guards.js";
import { elementMembers } from "./browser/element-members.js";
import { eventMembers } from "./browser/event-members.js";
import { firstValues } from "./browser/first-values.js";
import { fullCircles } from "./browser/full-circles.js";
import { htmlTexts } from "./browser/html-texts.js";
import { inlineStyles } from "./browser/inline-styles.js";
import { joinedMarkup } from "./browser/joined-markup.js";
import { keyCodes } from "./browser/key-codes.js";
import { loadListeners } from "./browser/load-listeners.js";
import { lookUpHelpers } from "./browser/look-up-helpers.js";
import { markupIds } from "./browser/markup-ids.js";
import { markupSetUp } from "./browser/markup-set-up.js";
import { shaders } from "./browser/shaders.js";
import { styleRuns } from "./browser/style-runs.js";
import { unroundedColours } from "./browser/unrounded-colours.js";
import { webglPresent } from "./browser/webgl-present.js";
import { writtenChildren } from "./browser/written-children.js";
import { quietErrors } from "./expressions/quiet-errors.js";
import { roundedConstants } from "./expressions/rounded-constants.js";
import { trustedGuards } from "./expressions/trusted-guards.js";
import { typedArrays } from "./expressions/typed-arrays.js";
import type { Pass } from "./pass.js";

/** The passes that shorten code by knowing what the browser does with it. */
export const BROWSER: Pass[] = [
  lookUpHelpers,
  elementGuards,
  trustedGuards,
  quietErrors,
  webglPresent,
  typedArrays,
  defaultArguments,
  fullCircles,
  canvasSizes,
  canvasState,
  canvasResets,
  roundedConstants,
  keyCodes,
  loadListeners,
  firstValues,
  styleRuns,
  classNames,
  cssTexts,
  unroundedColours,
  htmlTexts,
  joinedMarkup,
  shaders,
  elementMembers,
  eventMembers,
];

/** These change the markup. They wait until the set-up code is plain statements with constants in them. */
export const MARKUP: Pass[] = [inlineStyles, markupSetUp, markupIds, writtenChildren];
