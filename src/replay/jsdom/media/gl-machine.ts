import { token } from "../../shared/hash.js";
import type { Picture } from "../canvas/picture.js";
import { GlObject, type Program, UniformLocation } from "./gl-objects.js";

export const GL = {
  ARRAY_BUFFER: 0x8892,
  ELEMENT_ARRAY_BUFFER: 0x8893,
  READ_FRAMEBUFFER: 0x8ca8,
  FRAMEBUFFER_COMPLETE: 0x8cd5,
  TEXTURE0: 0x84c0,
  TEXTURE_CUBE_MAP: 0x8513,
  CUBE_MAP_FACES: 0x8515,
  COLOR_BUFFER_BIT: 0x4000,
  SCISSOR_TEST: 0xc11,
  LINK_STATUS: 0x8b82,
};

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
    const isFace = target >= GL.CUBE_MAP_FACES && target < GL.CUBE_MAP_FACES + 6;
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
