import type { SourceMap } from "../source-map.js";
import { pathOf } from "./locate.js";
import type { Use } from "./shrink.js";
import type { AssetStore } from "./store.js";

/** Takes in the files that code names. */
export class NamedFiles {
  constructor(private readonly assets: AssetStore) {}

  async takeFromCode(map: SourceMap): Promise<SourceMap> {
    for (const [, , url] of map.code.matchAll(/(["'`])([\w./-]+\.\w+)\1/g)) {
      const file = this.assets.hasMembers ? this.assets.site.find(pathOf(url)) : undefined;
      if (file && this.assets.mayTake(file)) this.assets.keep(file);
    }
    return map;
  }

  takeFromFile(_file: string, _name: string, _bytes: Buffer): void {}

  useOfUnseen(_file: string): Use {
    return "unknown";
  }

  warnOfLeftOut(): void {}
}
