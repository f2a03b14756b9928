/** Kinds of module in the generated game. Each exports `create<Name>(): Feature`. */
import type { Random } from "../../src/support/random.js";

function color(random: Random): string {
  return `"#${random
    .below(2 ** 24)
    .toString(16)
    .padStart(6, "0")}"`;
}

/** A few terms of arithmetic, so that no two modules are alike. */
function formula(random: Random, ...inputs: string[]): string {
  const term = (): string => {
    const [input, size] = [random.pick(inputs), 2 + random.below(40)];
    return random.pick([
      `Math.sin(${input} / ${size})`,
      `Math.cos(${input} * 0.${size})`,
      `(${input} % ${size}) / ${size}`,
      `Math.min(1, Math.abs(${input}) / ${size})`,
      `(${input} > ${size} ? 1 : -1)`,
    ]);
  };
  return Array.from({ length: 1 + random.below(3) }, term).join(random.pick([" + ", " - ", " * "]));
}

const enemies = (name: string, random: Random): string => `
import { clamp, distance, type Feature, HEIGHT, hurt, player, randomPoint, WIDTH } from "./core";

enum Mood {
  Wandering,
  Chasing,
  Resting,
}

const SIGHT = ${60 + random.below(200)};
const REST_FRAMES = ${20 + random.below(90)};

class ${name} {
  private mood = Mood.Wandering;
  private timer = 0;
  private readonly position = randomPoint();

  constructor(private readonly speed: number) {}

  update(frame: number): void {
    const gap = distance(this.position, player);
    switch (this.mood) {
      case Mood.Wandering:
        this.move(${formula(random, "frame", "gap")}, ${formula(random, "frame", "this.position.x")});
        if (gap < SIGHT) this.mood = Mood.Chasing;
        break;
      case Mood.Chasing:
        this.move(Math.sign(player.x - this.position.x), Math.sign(player.y - this.position.y));
        if (gap < ${5 + random.below(12)}) this.strike();
        break;
      case Mood.Resting:
        if (--this.timer <= 0) this.mood = Mood.Wandering;
        break;
    }
  }

  private move(dx: number, dy: number): void {
    this.position.x = clamp(this.position.x + dx * this.speed, 0, WIDTH);
    this.position.y = clamp(this.position.y + dy * this.speed, 0, HEIGHT);
  }

  private strike(): void {
    hurt(${1 + random.below(9)});
    this.mood = Mood.Resting;
    this.timer = REST_FRAMES;
  }

  draw(context: CanvasRenderingContext2D): void {
    const { x, y } = this.position;
    context.fillStyle = this.mood === Mood.Chasing ? ${color(random)} : ${color(random)};
    context.beginPath();
    context.arc(x, y, ${3 + random.below(9)}, 0, 2 * Math.PI);
    context.fill();
  }
}

export function create${name}(): Feature {
  const pack = Array.from({ length: ${2 + random.below(3)} }, (_, index) => new ${name}(1 + index / ${2 + random.below(7)}));
  return {
    update: (frame) => pack.forEach((enemy) => enemy.update(frame)),
    draw: (context) => pack.forEach((enemy) => enemy.draw(context)),
  };
}
`;

const sparks = (name: string, random: Random): string => `
import { type Feature, HEIGHT, keys, type Point, player, randomPoint } from "./core";

interface Spark extends Point {
  velocityX: number;
  velocityY: number;
  life: number;
}

const SETTINGS = { gravity: 0.${1 + random.below(30)}, drag: 0.9${random.below(10)}, life: ${10 + random.below(30)} };

let sparks: Spark[] = [];

function emit({ x, y }: Point, count: number): void {
  for (let index = 0; index < count; index++) {
    const angle = (index / count) * Math.PI * 2;
    const speed = 2 + ${formula(random, "index", "x", "y")};
    sparks.push({ x, y, velocityX: Math.cos(angle) * speed, velocityY: Math.sin(angle) * speed, life: SETTINGS.life });
  }
}

function advance(spark: Spark): void {
  spark.velocityX *= SETTINGS.drag;
  spark.velocityY += SETTINGS.gravity;
  spark.x += spark.velocityX;
  spark.y += spark.velocityY;
  spark.life--;
}

export function create${name}(): Feature {
  return {
    update(frame) {
      if (frame % ${20 + random.below(60)} === 0) emit(keys.has(" ") ? player : randomPoint(), ${3 + random.below(5)});
      sparks.forEach(advance);
      sparks = sparks.filter((spark) => spark.life > 0 && spark.y < HEIGHT);
    },
    draw(context) {
      for (const { x, y, life } of sparks) {
        context.fillStyle = \`hsl(\${${random.below(300)} + life}, ${40 + random.below(60)}%, 50%)\`;
        context.fillRect(x, y, ${1 + random.below(4)}, ${1 + random.below(4)});
      }
    },
  };
}
`;

const quest = (name: string, random: Random): string => `
import { distance, type Feature, keys, player, randomPoint } from "./core";

enum Stage {
  Offered,
  Active,
  Done,
}

const LINES: Record<Stage, string> = {
  [Stage.Offered]: "${random.pick(["Find", "Rescue", "Follow", "Wake"])} the ${name}",
  [Stage.Active]: "${random.pick(["Hurry", "Keep going", "Almost there", "Look around"])}",
  [Stage.Done]: "${random.pick(["Well done", "Thank you", "Reward paid"])}",
};

class ${name}Quest implements Feature {
  private stage = Stage.Offered;
  private goal = randomPoint();
  private visits = 0;

  private get reward(): number {
    return Math.round(${5 + random.below(50)} + ${formula(random, "this.visits", "player.score")});
  }

  update(frame: number): void {
    if (this.stage === Stage.Offered) {
      if (keys.has("Enter") || frame > ${50 + random.below(200)}) this.stage = Stage.Active;
      return;
    }
    if (this.stage === Stage.Done || distance(player, this.goal) > ${40 + random.below(120)}) return;
    this.visits++;
    this.goal = randomPoint();
    player.score += this.reward;
    if (this.visits >= ${2 + random.below(5)}) this.stage = Stage.Done;
  }

  draw(context: CanvasRenderingContext2D): void {
    context.strokeStyle = ${color(random)};
    if (this.stage === Stage.Active) context.strokeRect(this.goal.x - 8, this.goal.y - 8, 16, 16);
    context.fillText(LINES[this.stage], this.goal.x, this.goal.y - ${10 + random.below(9)});
  }
}

export function create${name}(): Feature {
  return new ${name}Quest();
}
`;

const field = (name: string, random: Random): string => `
import { type Feature, hurt, player } from "./core";

const COLUMNS = ${2 + random.below(4)};
const ROWS = ${2 + random.below(3)};
const TILE = ${8 + random.below(24)};
const ORIGIN = { x: ${random.below(500)}, y: ${random.below(380)} };
const PALETTE = [${color(random)}, ${color(random)}, ${color(random)}];

function makeTiles(): number[][] {
  const tiles: number[][] = [];
  for (let row = 0; row < ROWS; row++) {
    tiles.push([]);
    for (let column = 0; column < COLUMNS; column++) {
      tiles[row].push(Math.floor(Math.abs(${formula(random, "row", "column")}) * 7) % PALETTE.length);
    }
  }
  return tiles;
}

function tileUnderPlayer(): [row: number, column: number] | undefined {
  const column = Math.floor((player.x - ORIGIN.x) / TILE);
  const row = Math.floor((player.y - ORIGIN.y) / TILE);
  if (column < 0 || column >= COLUMNS || row < 0 || row >= ROWS) return undefined;
  return [row, column];
}

export function create${name}(): Feature {
  let tiles = makeTiles();

  function update(frame: number): void {
    if (frame % ${100 + random.below(400)} === 0) tiles = makeTiles();
    const place = tileUnderPlayer();
    if (!place) return;
    const [row, column] = place;
    if (tiles[row][column] === 1) player.coins += ${1 + random.below(5)};
    else if (tiles[row][column] === 2) hurt(${1 + random.below(9)});
    tiles[row][column] = 0;
  }

  function draw(context: CanvasRenderingContext2D): void {
    tiles.forEach((line, row) => {
      line.forEach((tile, column) => {
        context.fillStyle = PALETTE[tile];
        context.fillRect(ORIGIN.x + column * TILE, ORIGIN.y + row * TILE, TILE - 1, TILE - 1);
      });
    });
  }

  return { update, draw };
}
`;

export const FEATURES = [enemies, sparks, quest, field];
