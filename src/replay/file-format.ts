/** Reads the text of a replay file. */
import { basename } from "node:path";
import { z } from "zod";
import { parseJson } from "../support/json.js";
import { GAMEPAD } from "./shared/devices.js";
import { REPLAY_VERSION } from "./shared/file-text.js";
import { DEFAULT_WINDOW, type Input, type Replay } from "./shared/format.js";
import { KEYS } from "./shared/keys.js";

const MERGE_FIX = "Two recordings do not mix. Keep one side, with git checkout --ours or --theirs, or record it again.";
const MAX_FRAMES = 10_000_000;
const frame = z.int().min(1, "frame 0 is the one at load, so the first input comes before frame 1");
const index = z.int().min(0);
const pixels = z.int().min(1).max(16384);
const key = z.union(
  [z.enum([...KEYS.keys()]), z.strictObject({ key: z.string(), code: z.string(), keyCode: index })],
  'expected a key code such as "ArrowLeft", "KeyA" or "Space", or an object with key, code and keyCode',
);
const detail = z
  .strictObject({
    button: z.literal([0, 1, 2], "a mouse button is 0 (left), 1 (middle) or 2 (right)"),
    clicks: index,
    finger: index,
    element: index,
    box: z.tuple([z.number(), z.number(), z.number(), z.number()]),
  })
  .partial()
  .optional();
const position = [z.number(), z.number(), detail] as const;

const ARGUMENTS = {
  keydown: [key],
  keyup: [key],
  mousemove: position,
  mousedown: position,
  mouseup: position,
  click: position,
  dblclick: position,
  wheel: [z.number(), z.number(), z.number(), z.number(), detail],
  touchstart: position,
  touchmove: position,
  touchend: position,
  button: [index, index],
  anybutton: [index],
  anyelement: [index],
  padbutton: [index.max(GAMEPAD.buttons - 1), z.number().min(0).max(1)],
  padaxis: [index.max(GAMEPAD.axes - 1), z.number().min(-1).max(1)],
  tilt: [z.number(), z.number(), z.number()],
  scroll: [index, index],
  look: [z.number(), z.number()],
  field: [index, z.union([z.string(), z.number().min(0).max(1)], "expected text, or a number from 0 to 1")],
  resize: [pixels, pixels],
  blur: [],
  focus: [],
} as const satisfies Record<Input[1], readonly z.ZodType[]>;

const inputType = z.enum(Object.keys(ARGUMENTS) as Input[1][]);

// A union of tuples could only say "invalid input". Looking at the type first lets the error name the wrong item.
const input = z
  .tuple([frame, inputType], z.unknown())
  .superRefine(
    (event, context) => {
      const { error } = z.tuple([frame, inputType, ...ARGUMENTS[event[1]]]).safeParse(event);
      for (const { path, message } of error?.issues ?? []) context.addIssue({ code: "custom", path, message });
    },
    { when: ({ issues }) => issues.length === 0 },
  )
  .transform((event) => event as Input);

const versioned = z.looseObject({
  version: z
    .int(`a replay needs "version": ${REPLAY_VERSION}`)
    .min(1)
    .max(REPLAY_VERSION, `this replay needs a newer golf: this one reads version ${REPLAY_VERSION}`),
});

const replayFile = z
  .strictObject({
    version: z.int(),
    name: z.string().min(1).optional(),
    hover: z.boolean().optional(),
    frames: z.int().min(1).max(MAX_FRAMES),
    seed: z.int().default(0),
    window: z.tuple([pixels, pixels]).default(DEFAULT_WINDOW),
    events: z.array(input).default([]),
  })
  .superRefine(({ frames, events }, context) => {
    events.forEach(([at], position) => {
      const refuse = (message: string): void =>
        context.addIssue({ code: "custom", path: ["events", position], message });
      if (at >= frames) refuse(`frame ${at} never runs; raise "frames" to at least ${at + 1}`);
      else if (position > 0 && at < events[position - 1][0]) refuse("events must be in the order of their frames");
    });
  });

/** Gives a replay from an older file the settings under which it plays as it did in that version. */
function migrate(replay: Replay, version: number): Replay {
  return version === 1 ? { hover: false, ...replay } : replay;
}

/** Reads a replay file of any version. Throws an InputError that names the line if it is not one. */
export function parseReplay(text: string, file: string): Replay {
  // The version goes first: a newer file's unknown fields are not mistakes.
  parseJson(text, file, versioned, MERGE_FIX);
  const { version, name = basename(file, ".json"), ...settings } = parseJson(text, file, replayFile);
  return migrate({ name, ...settings }, version);
}
