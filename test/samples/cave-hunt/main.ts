import { choose, say } from "./terminal";

const ROOM_COUNT = 12;
const ARROW_COUNT = 3;

interface Cave {
  beast: number;
  pit: number;
  bats: number;
}

/** The rooms form a ring, and each also has a tunnel to the one opposite. */
function exitsOf(room: number): number[] {
  return [1, ROOM_COUNT / 2, ROOM_COUNT - 1].map((step) => (room + step) % ROOM_COUNT);
}

function* shuffledRooms(): Generator<number> {
  const rooms = [...Array(ROOM_COUNT).keys()];
  while (rooms.length > 0) {
    yield* rooms.splice(Math.floor(Math.random() * rooms.length), 1);
  }
}

function* describe(room: number, cave: Cave): Generator<string> {
  const exits = exitsOf(room);
  yield `You are in room ${room}.`;
  if (exits.includes(cave.beast)) yield "You smell the beast.";
  if (exits.includes(cave.pit)) yield "You feel a draft.";
  if (exits.includes(cave.bats)) yield "You hear wings.";
}

/** Plays one game, and returns how it ended. */
async function hunt(): Promise<string> {
  const [start, beast, pit, bats] = shuffledRooms();
  const cave: Cave = { beast, pit, bats };
  let room = start;
  let arrows = ARROW_COUNT;

  while (arrows > 0) {
    for (const sentence of describe(room, cave)) await say(sentence);
    const action = await choose(["Walk", "Shoot"] as const);
    const target = await choose(exitsOf(room));

    if (action === "Shoot") {
      if (target === cave.beast) return "You slay the beast!";
      arrows--;
      await say(`You miss. Arrows left: ${arrows}.`);
      continue;
    }

    room = target;
    if (room === cave.bats) {
      await say("Bats carry you away!");
      [room] = shuffledRooms();
    }
    if (room === cave.beast) return "The beast eats you.";
    if (room === cave.pit) return "You fall into a pit.";
  }
  return "You are out of arrows.";
}

async function main(): Promise<never> {
  Object.assign(document.body.style, { background: "black", color: "lime", fontFamily: "monospace" });
  while (true) {
    await say(await hunt());
    await choose(["Play again"]);
    document.body.replaceChildren();
  }
}

void main();
