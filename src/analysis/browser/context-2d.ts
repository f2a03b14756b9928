/** The state of a 2D context as named parts, and which of them each method reads and changes. */
import { words } from "./words.js";

/** The settings, each with its first value in the spellings that programs use. */
export const DEFAULT_SETTINGS: ReadonlyMap<string, readonly unknown[]> = new Map(
  Object.entries({
    fillStyle: ["#000", "#000000", "black"],
    strokeStyle: ["#000", "#000000", "black"],
    globalAlpha: [1],
    globalCompositeOperation: ["source-over"],
    lineWidth: [1],
    lineCap: ["butt"],
    lineJoin: ["miter"],
    miterLimit: [10],
    lineDashOffset: [0],
    font: ["10px sans-serif"],
    textAlign: ["start"],
    textBaseline: ["alphabetic"],
    shadowBlur: [0],
    shadowOffsetX: [0],
    shadowOffsetY: [0],
    shadowColor: ["#0000", "transparent"],
    imageSmoothingEnabled: [true, 1],
  }),
);

/** The values that a setting takes, where they are words. It ignores any other. */
export const SETTING_WORDS: ReadonlyMap<string, ReadonlySet<string>> = new Map([
  [
    "globalCompositeOperation",
    words("source-over source-atop destination-over destination-out lighter xor multiply screen"),
  ],
  ["lineCap", words("butt round square")],
  ["lineJoin", words("miter round bevel")],
  ["textAlign", words("start end left right center")],
  ["textBaseline", words("alphabetic top middle bottom hanging ideographic")],
]);

/** `closure` is whether the path's last line is closed, which a fill does not ask. `save` keeps neither of these. */
export const PATH_PARTS: readonly string[] = ["path", "closure"];
export const PARTS: readonly string[] = [...DEFAULT_SETTINGS.keys(), "transform", "clip", "dash", ...PATH_PARTS];

export interface Usage {
  reads?: readonly string[];
  /** The parts that it adds to, so that their earlier values still count. */
  extends?: readonly string[];
  /** The parts that it gives their first values again. */
  resets?: readonly string[];
}

const PAINT = [
  ...words(`transform clip globalAlpha globalCompositeOperation shadowBlur shadowOffsetX shadowOffsetY shadowColor
  imageSmoothingEnabled`),
];
const FILL = [...PAINT, "fillStyle"];
const STROKE = [...PAINT, ...words("strokeStyle lineWidth lineCap lineJoin miterLimit lineDashOffset dash")];
const TEXT = [...words("font textAlign textBaseline")];

const USAGES: Record<string, Usage> = {
  fillRect: { reads: FILL },
  strokeRect: { reads: STROKE },
  clearRect: { reads: ["transform", "clip"] },
  fill: { reads: [...FILL, "path"] },
  stroke: { reads: [...STROKE, ...PATH_PARTS] },
  fillText: { reads: [...FILL, ...TEXT] },
  strokeText: { reads: [...STROKE, ...TEXT] },
  measureText: { reads: TEXT },
  drawImage: { reads: PAINT },
  clip: { reads: ["transform", ...PATH_PARTS], extends: ["clip"] },
  beginPath: { resets: PATH_PARTS },
  closePath: { extends: ["closure"] },
  "moveTo lineTo rect roundRect arc arcTo ellipse quadraticCurveTo bezierCurveTo": {
    reads: ["transform", "closure"],
    extends: ["path"],
  },
  "translate rotate scale transform setTransform": { extends: ["transform"] },
  resetTransform: { resets: ["transform"] },
  setLineDash: { extends: ["dash"] },
  "isPointInPath isPointInStroke getTransform getLineDash": { reads: PARTS },
  "save restore getImageData putImageData createImageData createPattern": {},
  "createLinearGradient createRadialGradient createConicGradient": {},
};

export const METHOD_USAGES: ReadonlyMap<string, Usage> = new Map(
  Object.entries(USAGES).flatMap(([names, usage]) => [...words(names)].map((name) => [name, usage] as const)),
);
