export class Vector {
  constructor(
    public readonly x: number,
    public readonly y: number,
  ) {}

  static fromAngle(angle: number, length = 1): Vector {
    return new Vector(Math.cos(angle) * length, Math.sin(angle) * length);
  }

  get length(): number {
    return Math.hypot(this.x, this.y);
  }

  plus(other: Vector): Vector {
    return new Vector(this.x + other.x, this.y + other.y);
  }

  times(factor: number): Vector {
    return new Vector(this.x * factor, this.y * factor);
  }

  distanceTo(other: Vector): number {
    return this.plus(other.times(-1)).length;
  }
}
