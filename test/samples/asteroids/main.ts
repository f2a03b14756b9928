import { Asteroid, Bullet, type Entity, FIELD_SIZE, Ship } from "./entities";
import { Vector } from "./vector";

class Game {
  private readonly ctx: CanvasRenderingContext2D;
  private readonly keys = new Set<string>();
  private ship = new Ship();
  private entities: Entity[] = [];
  private score = 0;

  constructor(canvas: HTMLCanvasElement) {
    canvas.width = FIELD_SIZE;
    canvas.height = FIELD_SIZE;
    this.ctx = canvas.getContext("2d") as CanvasRenderingContext2D;
    document.addEventListener("keydown", (event) => this.onKeyDown(event));
    document.addEventListener("keyup", (event) => this.keys.delete(event.code));
  }

  private get asteroids(): Asteroid[] {
    return this.entities.filter((entity) => entity instanceof Asteroid);
  }

  public run(): void {
    this.update();
    this.render();
    requestAnimationFrame(this.run.bind(this));
  }

  private onKeyDown(event: KeyboardEvent): void {
    this.keys.add(event.code);
    if (event.code === "Space") {
      this.entities.push(this.ship.fire());
    }
  }

  private update(): void {
    if (this.asteroids.length === 0) {
      for (let i = 0; i < 4; i++) {
        this.entities.push(new Asteroid(new Vector(Math.random() * FIELD_SIZE, 0)));
      }
    }
    this.ship.steer(this.keys);
    [this.ship, ...this.entities].forEach((entity) => {
      entity.update();
    });
    for (const asteroid of this.asteroids) {
      const bullet = this.entities.find((entity) => entity instanceof Bullet && entity.collidesWith(asteroid));
      if (bullet) {
        bullet.isDestroyed = true;
        asteroid.isDestroyed = true;
        this.entities.push(...asteroid.split());
        this.score += 10;
      } else if (asteroid.collidesWith(this.ship)) {
        this.ship = new Ship();
        this.entities = [];
        this.score = 0;
        return;
      }
    }
    this.entities = this.entities.filter((entity) => !entity.isDestroyed);
  }

  private render(): void {
    this.ctx.fillStyle = "black";
    this.ctx.fillRect(0, 0, FIELD_SIZE, FIELD_SIZE);
    this.ctx.strokeStyle = "white";
    this.ctx.strokeText(`SCORE ${this.score}`, 10, 20);
    for (const entity of [this.ship, ...this.entities]) {
      entity.render(this.ctx);
    }
  }
}

new Game(document.getElementById("game") as HTMLCanvasElement).run();
