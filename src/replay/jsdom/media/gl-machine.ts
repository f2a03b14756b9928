import { token } from "../../shared/hash.js";
import type { Picture } from "../canvas/picture.js";
import { WEBGL } from "../members.js";
import { GlObject, type Program, UniformLocation } from "./gl-objects.js";

/** WebGL's constants, by name. */
export const GL = Object.fromEntries(WEBGL.webgl2.map(({ name, number }) => [name, number]));

/** A WebGL context's state. Only drawing leaves a mark, together with all the state that is then in force. */
export class GlMachine {
  readonly settings = new GlObject();
  readonly textures = new GlObject();
  /** What `pixelStorei` has set. It applies to uploads. */
  readonly unpacking = new GlObject();
  readonly defaultVertices = new GlObject();
  readonly bound = new Map<number, GlObject | null>();
  vertices = this.defaultVertices;
  framebuffer: GlObject | null = null;
  program: Program | null = null;
  unit = 0;

  constructor(private readonly picture: Picture) {
    this.settings.set("viewport", `0, 0, ${picture.width}, ${picture.height}`);
  }

  buffer(target: number): GlObject | undefined {
    const buffer = target === GL.ELEMENT_ARRAY_BUFFER ? this.vertices.get("indices") : this.bound.get(target);
    return (buffer ?? undefined) as GlObject | undefined;
  }

  textureSlot(target: number): string {
    const isFace = target >= GL.TEXTURE_CUBE_MAP_POSITIVE_X && target <= GL.TEXTURE_CUBE_MAP_NEGATIVE_Z;
    return `unit ${this.unit} ${isFace ? GL.TEXTURE_CUBE_MAP : target}`;
  }

  texture(target: number): GlObject | undefined {
    return this.textures.get(this.textureSlot(target)) as GlObject | undefined;
  }

  setUniform(location: unknown, value: string): void {
    if (location === null || location === undefined) return;
    if (!(location instanceof UniformLocation)) throw new TypeError("This is not a uniform's location.");
    if (location.program === this.program) location.program.set(`uniform ${location.name}`, value);
  }

  clear(call: string, mask: number): void {
    const { settings } = this;
    const whole = !settings.get(`enable ${GL.SCISSOR_TEST}`) && !settings.get("colorMask");
    if (!this.framebuffer && whole && mask & GL.COLOR_BUFFER_BIT) this.picture.wipe();
    const slots = ["clearColor", "clearDepth", "clearStencil", "depthMask", ...(whole ? [] : ["scissor", "colorMask"])];
    this.mark(call + slots.map((slot) => (settings.get(slot) ? `, ${slot} ${settings.get(slot)}` : "")).join(""));
  }

  draw(call: string): void {
    const { program, vertices, textures, settings } = this;
    if (program) this.mark(`${call} with program ${program}, vertices ${vertices}, textures ${textures}, ${settings}`);
  }

  /** What a framebuffer holds, for a call that copies from it. */
  describeTarget(framebuffer: GlObject | null | undefined): string {
    return String(framebuffer ?? this.picture);
  }

  mark(words: string): void {
    if (this.framebuffer) {
      for (const attached of this.framebuffer.values()) if (attached instanceof GlObject) attached.append(words);
      return;
    }
    this.picture.paint(token(words).hash, `gl.${words}`);
    this.picture.losePixels("reading the pixels of a WebGL canvas");
  }
}
