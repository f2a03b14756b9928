/** A whole HTML file, exactly as it is on disk, and what messages call it. */
export interface Page {
  label: string;
  bytes: Uint8Array;
}

export type Verdict =
  | { kind: "same"; replays: number; frames: number; clicks: number }
  /** `message` names the replay and the frame or click, and shows both sides. */
  | { kind: "different"; message: string }
  /** Nothing could be observed, the first page hung, or an API is not modelled. `message` says which. */
  | { kind: "unjudged"; message: string };
