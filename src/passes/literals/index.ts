import type { Pass } from "../pass.js";
import { classNames } from "./class-names.js";
import { cssTexts } from "./css-texts.js";
import { defaultArguments } from "./default-arguments.js";
import { elementGuards } from "./element-guards.js";
import { elementMembers } from "./element-members.js";
import { fullCircles } from "./full-circles.js";
import { htmlTexts } from "./html-texts.js";
import { keyCodes } from "./key-codes.js";
import { loadListeners } from "./load-listeners.js";
import { quietErrors } from "./quiet-errors.js";
import { roundedConstants } from "./rounded-constants.js";
import { shaders } from "./shaders.js";
import { styleRuns } from "./style-runs.js";
import { trustedGuards } from "./trusted-guards.js";
import { typedArrays } from "./typed-arrays.js";
import { unroundedColours } from "./unrounded-colours.js";
import { webglPresent } from "./webgl-present.js";

/** The passes that shorten code by knowing what the browser does with it. */
export const LITERALS: Pass[] = [
  elementGuards,
  trustedGuards,
  quietErrors,
  webglPresent,
  typedArrays,
  defaultArguments,
  fullCircles,
  roundedConstants,
  keyCodes,
  loadListeners,
  styleRuns,
  classNames,
  cssTexts,
  unroundedColours,
  htmlTexts,
  shaders,
  elementMembers,
];
