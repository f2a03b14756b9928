import { groupBy } from "../../support/maps.js";
import type { Measurement } from "../cover/measurement.js";
import type { Input, Replay } from "../shared/format.js";
import type { Box } from "../shared/surface.js";
import { LARGE } from "./budgets.js";
import { Buttons } from "./buttons.js";
import { type Channel, channelsIn, type Device, type KeyName, keysIn } from "./static-hints.js";

export const USUAL_KEYS = "Space Enter ArrowLeft ArrowRight ArrowUp ArrowDown KeyW KeyA KeyS KeyD".split(" ");

/** If code runs on one of these inputs, the page listens for that kind. Others, like `dblclick`, send several kinds. */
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

/** If at most this many keys make the same code run, the page is taken to test for those keys. */
const FEW = 4;
/** If more keys than this seem to change the next frame, every frame differs anyway, and the keys are not the cause. */
const MANY = 16;

function byPath(paths: Map<KeyName, number>): KeyName[][] {
  return [...groupBy(paths.keys(), (key) => paths.get(key)).values()];
}

/** What a page is known to take as input. */
export class Interests {
  readonly channels = new Set<Channel | Device | "element">();
  /** The keys that it seems to test for, by their JSON. */
  readonly keys = new Map<string, KeyName>();
  /** Larger sets of keys that it treats alike, such as all letters. */
  keyGroups: KeyName[][] = [];
  canvases: Box[] = [];
  readonly buttons = new Buttons();
  usesRandomness = false;
  /** Whether it is large enough to have a title screen and menus. */
  mayHaveMenus = false;
  private readonly texts = new Set<string>();

  /** For a page whose code cannot be instrumented. */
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
    if (measurement.hasElements && this.channels.has("click")) this.channels.add("element");
    this.mayHaveMenus ||= measurement.steps.length >= LARGE;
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
    this.addKeys(rare(byPath(pressed)));
    this.keyGroups = byPath(pressed).filter(({ length }) => length > FEW);
    // A frame may be unusual for other reasons than the key that is held.
    const affectFrame = rare(byPath(held));
    if (affectFrame.length === 0 || affectFrame.length > MANY) return;
    if (this.keys.size < FEW) this.addKeys(affectFrame);
    else this.keyGroups.push(affectFrame);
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
