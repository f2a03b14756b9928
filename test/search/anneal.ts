import { encode } from "../../src/pack/bytes.js";
import { guidesFor, packWith, placedSize } from "../../src/pack/index.js";
import { render } from "../../src/search/index.js";
import { Pool } from "../../src/search/pool.js";
import { runRounds } from "../../src/search/rounds.js";

/** The script that a template's choices give with no search, and its size. */
export async function derive(template, choices, options) {
  const text = render(template, choices);
  const packed = await packWith(text, choices, options);
  return { text, ...packed, size: placedSize(packed, options) };
}

/** The inner search alone: anneals a template's names, options and orders together with its packer's dictionary. */
export async function search(template, { effort, seed, start, onProgress, signal, workers, ...cost }) {
  const [packer] = guidesFor(encode(render(template)), cost);
  const { choices } = await Pool.with({ signal, workers }, (pool) =>
    runRounds(pool, template, { ...cost, packer }, { effort, seed, start, onProgress }),
  );
  return { choices, ...(await derive(template, choices, cost)) };
}
