// The package's `exports` hides its own declarations, so tsconfig.json gives them another name.
declare module "roadroller" {
  export * from "roadroller-declarations";

  import * as declared from "roadroller-declarations";

  export type ModelOptions = Omit<declared.DefaultModelOptions, "inBits" | "modelQuotes">;
  export type CodingOptions = declared.DefaultModelCompressOptions;

  /** They leave out its state. */
  export class AnsDecoder extends declared.AnsDecoder {
    state: number;
    offset: number;
    readonly renormLimit: number;
  }
}
