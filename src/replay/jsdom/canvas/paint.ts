import type { Image } from "@napi-rs/canvas";
import type { Token } from "../../shared/hash.js";
import type { Matrix } from "./matrix.js";
import type { Subpath } from "./path.js";

/** Something that can be drawn: a canvas's `Picture`, or a `Photo`. Its hash and its text each stand for its content. */
export interface Source {
  readonly width: number;
  readonly height: number;
  readonly hash: number;
  readonly image?: Image;
  toString(): string;
}

/** A decoded `<img>`. */
export type Photo = Required<Source>;

export interface Gradient {
  kind: "Linear" | "Radial" | "Conic";
  geometry: number[];
  stops: readonly { offset: number; color: string }[];
}

export interface Pattern {
  source: Source;
  repetition: string;
  matrix: Matrix;
}

/** What a paint is made with. The text of a plain colour is the colour. */
export interface Ink extends Token {
  readonly gradient?: Gradient;
  readonly pattern?: Pattern;
}

export interface Area {
  subpaths: Subpath[];
  rule: CanvasFillRule;
}

export interface Clip extends Token {
  readonly areas: readonly Area[];
}

/** A context's drawing state apart from its two styles. It is replaced, never changed, so paints can share it. */
export interface Look {
  readonly matrix: Matrix;
  readonly dash: readonly number[];
  readonly clip: Clip;
  /** Only the properties that have been set. */
  readonly changed: Readonly<Record<string, string | number | boolean>>;
}

/** Paths and rectangles are in the canvas's pixels. Text and images are placed by the look's matrix. */
export type Paint = { ink: Ink; look: Look } & (
  | { kind: "rectangle"; left: number; top: number; right: number; bottom: number }
  | ({ kind: "fill" } & Area)
  | { kind: "stroke"; subpaths: Subpath[] }
  | { kind: "fillText" | "strokeText"; text: string; numbers: number[] }
  | { kind: "image"; source: Source; numbers: number[] }
);

/** A change to a picture, with all that is needed to make it in pixels. */
export type Change =
  | Paint
  | { kind: "pixels"; data: Uint8ClampedArray; width: number; left: number; top: number }
  | { kind: "wipe"; width: number; height: number; opaque: boolean };
