import { Vector } from "./vector";

export const FIELD_SIZE = 500;

export abstract class Entity {
  public isDestroyed = false;
  protected angle = 0;

  constructor(
    public position: Vector,
    protected velocity: Vector,
  ) {}

  abstract get radius(): number;

  protected abstract trace(ctx: CanvasRenderingContext2D): void;

  public update(): void {
    const { x, y } = this.position.plus(this.velocity);
    this.position = new Vector((x + FIELD_SIZE) % FIELD_SIZE, (y + FIELD_SIZE) % FIELD_SIZE);
  }

  public collidesWith(other: Entity): boolean {
    return this.position.distanceTo(other.position) < this.radius + other.radius;
  }

  public render(ctx: CanvasRenderingContext2D): void {
    ctx.save();
    ctx.translate(this.position.x, this.position.y);
    ctx.rotate(this.angle);
    ctx.beginPath();
    this.trace(ctx);
    ctx.closePath();
    ctx.stroke();
    ctx.restore();
  }
}

export class Bullet extends Entity {
  private framesLeft = 50;

  get radius(): number {
    return 2;
  }

  public override update(): void {
    super.update();
    this.framesLeft--;
    if (this.framesLeft <= 0) {
      this.isDestroyed = true;
    }
  }

  protected trace(ctx: CanvasRenderingContext2D): void {
    ctx.arc(0, 0, this.radius, 0, 2 * Math.PI);
  }
}

export class Asteroid extends Entity {
  private readonly outline = Array.from({ length: 9 }, () => 0.7 + Math.random() * 0.4);

  constructor(
    position: Vector,
    private readonly size = 3,
  ) {
    super(position, Vector.fromAngle(Math.random() * 2 * Math.PI, 2 / size));
  }

  get radius(): number {
    return this.size * 12;
  }

  public split(): Asteroid[] {
    if (this.size === 1) {
      return [];
    }
    return [new Asteroid(this.position, this.size - 1), new Asteroid(this.position, this.size - 1)];
  }

  protected trace(ctx: CanvasRenderingContext2D): void {
    this.outline.forEach((scale, index) => {
      const corner = Vector.fromAngle((index / this.outline.length) * 2 * Math.PI, this.radius * scale);
      ctx.lineTo(corner.x, corner.y);
    });
  }
}

export class Ship extends Entity {
  private static readonly TURN_RATE = 0.08;
  private static readonly THRUST = 0.12;
  private static readonly DRAG = 0.99;

  constructor() {
    super(new Vector(FIELD_SIZE / 2, FIELD_SIZE / 2), new Vector(0, 0));
  }

  get radius(): number {
    return 8;
  }

  public steer(keys: Set<string>): void {
    if (keys.has("ArrowLeft")) this.angle -= Ship.TURN_RATE;
    if (keys.has("ArrowRight")) this.angle += Ship.TURN_RATE;
    if (keys.has("ArrowUp")) this.velocity = this.velocity.plus(Vector.fromAngle(this.angle, Ship.THRUST));
    this.velocity = this.velocity.times(Ship.DRAG);
  }

  public fire(): Bullet {
    return new Bullet(this.position, Vector.fromAngle(this.angle, 6));
  }

  protected trace(ctx: CanvasRenderingContext2D): void {
    ctx.moveTo(12, 0);
    ctx.lineTo(-8, 7);
    ctx.lineTo(-8, -7);
  }
}
