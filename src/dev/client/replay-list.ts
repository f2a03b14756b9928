import type { DevState } from "../state.js";

/** The entry's replays, and the one that Watch plays. */
export class ReplayList {
  chosen: string | undefined;

  private entry = "";
  private listed: string[] = [];
  /** The answer to a save may come before the list that has the new file. */
  private unlisted: string[] = [];

  get files(): string[] {
    return [...this.listed, ...this.unlisted].sort();
  }

  update({ name, replays }: DevState): void {
    this.unlisted = name === this.entry ? this.unlisted.filter((file) => !replays.includes(file)) : [];
    this.entry = name;
    this.listed = replays;
    this.chosen = this.files.find((file) => file === this.chosen) ?? this.files[0];
  }

  choose(file: string): void {
    if (!this.files.includes(file)) this.unlisted.push(file);
    this.chosen = file;
  }
}
