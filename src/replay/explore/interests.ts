import type { Measurement } from "../cover/measurement.js";
import type { Input, Replay } from "../shared/format.js";
import type { Box } from "../shared/surface.js";
import { Buttons } from "./buttons.js";
import { type Channel, channelsIn, type KeyName, keysIn } from "./static-hints.js";

export const USUAL_KEYS = "Space Enter ArrowLeft ArrowRight ArrowUp ArrowDown KeyW KeyA KeyS KeyD".split(" ");

/** Where code ran on one of these, the page listens for it. The other inputs also send the events of these. */
const CHANNEL_OF_INPUT: Partial<Record<Input[1], Channel>> = {
  keydown: "keys",
  keyup: "keys",
  mousemove: "move",
  mousedown: "click",
  click: "click",
  wheel: "wheel",
  touchstart: "touch",
  touchmove: "touch",
  resize: "resize",
  blur: "blur",
};

/** Keys that lead down a path that so few others do are being told apart from the rest. */
const FEW = 4;
/** More keys than this that seem to change the next frame are a sign that every frame is different. */
const MANY = 16;

function groupBy(paths: Map<KeyName, number>): KeyName[][] {
  const groups = new Map<number, KeyName[]>();
  for (const [key, path] of paths) groups.set(path, [...(groups.get(path) ?? []), key]);
  return [...groups.values()];
}

/** What a page is known to take as input. */
export class Interests {
  readonly channels = new Set<Channel>();
  /** The keys that it seems to test for, by their JSON. */
  readonly keys = new Map<string, KeyName>();
  /** Larger sets of keys that it treats alike, such as all letters. */
  keyGroups: KeyName[][] = [];
  canvases: Box[] = [];
  readonly buttons = new Buttons();
  usesRandomness = false;
  private readonly texts = new Set<string>();

  /** For a page that cannot be looked into. */
  static usual(): Interests {
    const interests = new Interests();
    for (const channel of ["keys", "move", "click", "button"] as const) interests.channels.add(channel);
    interests.addKeys(USUAL_KEYS);
    interests.buttons.most = 1000;
    return interests;
  }

  /** Whether anything that a person does can reach it, beyond the window's size. */
  get isInteractive(): boolean {
    return [...this.channels].some((channel) => channel !== "resize");
  }

  read(code: string): void {
    if (this.texts.has(code)) return;
    this.texts.add(code);
    for (const channel of channelsIn(code)) this.channels.add(channel);
    this.addKeys(keysIn(code));
    this.usesRandomness ||= /random/i.test(code);
  }

  learn(replay: Replay, hashes: Int32Array, measurement: Measurement): void {
    const { scripts, paths, canvases, fields } = measurement;
    for (const { code } of scripts) this.read(code);
    replay.events.forEach(([frame, type], position) => {
      const channel = CHANNEL_OF_INPUT[type];
      if (channel && paths[frame + position]) this.channels.add(channel);
    });
    if (canvases.length > 0) this.canvases = canvases;
    this.buttons.learn(replay, hashes, measurement);
    if (this.buttons.most > 0) this.channels.add("button");
    if (fields > 0) this.channels.add("field");
  }

  /** For a replay that holds each key alone for a frame: which ones made other code run than most did. */
  learnKeys({ events }: Replay, { paths }: Measurement): void {
    const [pressed, held] = [new Map<KeyName, number>(), new Map<KeyName, number>()];
    events.forEach(([frame, type, key], position) => {
      if (type !== "keydown") return;
      pressed.set(key, paths[frame + position]);
      held.set(key, paths[frame + position + 1]);
    });
    const rare = (groups: KeyName[][]): KeyName[] => groups.filter(({ length }) => length <= FEW).flat();
    this.addKeys(rare(groupBy(pressed)));
    this.keyGroups = groupBy(pressed).filter(({ length }) => length > FEW);
    // A frame may be unusual for other reasons than the key that is held.
    const felt = rare(groupBy(held));
    if (felt.length === 0 || felt.length > MANY) return;
    if (this.keys.size < FEW) this.addKeys(felt);
    else this.keyGroups.push(felt);
  }

  /** The inputs that `other` takes and this does not, on a page like this one. Gives nothing if there are none. */
  lacking(other: Interests): Interests | undefined {
    const channels = [...other.channels].filter((channel) => !this.channels.has(channel));
    const keys = [...other.keys].filter(([name]) => other.channels.has("keys") && !this.keys.has(name));
    if (channels.length + keys.length === 0) return undefined;
    const extra = new Interests();
    for (const channel of channels) extra.channels.add(channel);
    if (keys.length > 0) extra.channels.add("keys");
    extra.addKeys(keys.map(([, key]) => key));
    extra.canvases = this.canvases;
    extra.buttons.most = Math.max(this.buttons.most, other.buttons.most);
    return extra;
  }

  addKeys(keys: readonly KeyName[]): void {
    for (const key of keys) this.keys.set(JSON.stringify(key), key);
  }
}
