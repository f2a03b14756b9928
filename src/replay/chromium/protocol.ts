import type { Replay } from "../shared/format.js";
import type { Box } from "../shared/surface.js";

/** The window's property that leads to the driver. The space keeps it apart from the page's variables. */
export const DRIVER = "golf driver";

/** The name of the driver's scripts, which keeps them out of coverage. */
export const DRIVER_URL = "golf:driver";

export interface Start extends Pick<Replay, "seed" | "frames" | "hover"> {
  hasHeader: boolean;
}

/** After a step, sound and output are always compared. Coverage may be measured too, and the picture looked at as well. */
export type Attention = "listen" | "measure" | "look";

/** What a page shows after a step. */
export interface Observation {
  /** A hash of every canvas's pixels. */
  pixels: number;
  /** A hash of the text, place and main styles of every element. Only a screenshot can say if a change shows. */
  layout: number;
  /** The console, dialogs, uncaught errors and navigation during the step, and a change of title or storage. */
  output: Output[];
  /** Measures of the sound that the step played. None if it was silent. */
  sound: number[];
  /** The size of the whole page. */
  extent: [width: number, height: number];
  /** What generated input can aim at. */
  controls: { buttons: number; canvases: Box[]; fields: number; hasElements: boolean };
  /** What the page has used that is not compared. */
  unchecked: string[];
}

export interface Output {
  /** Only "other" counts as a sign that the page works. */
  kind: "error" | "missed" | "aside" | "other";
  text: string;
  /** Stands for `text` when two pages are compared. */
  compared: string;
}
