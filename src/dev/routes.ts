import { type Site, serve } from "../replay/site.js";
import { InputError } from "../support/errors.js";
import { bundleClient } from "../support/web/bundle.js";
import { withFirst } from "../support/web/prologue.js";
import { pageStyles } from "../support/web/styles.js";
import { withExcerpt } from "./excerpt.js";
import type { Session } from "./session.js";

interface Request {
  /** What follows the route's folder, as the address spells it. */
  path: string;
  query: URLSearchParams;
  body: string;
  /** What the browser wants the answer for, such as `iframe` or `script`. */
  destination?: string;
}

interface Answer {
  type: string;
  body: string | Uint8Array;
}

/** Undefined stands for a 404. */
export type Route = (request: Request) => Answer | undefined | Promise<Answer>;

const SHELL = `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>golf dev</title>
<link rel="icon" href="data:,">
<link rel="stylesheet" href="page.css">
<script src="page.js" defer></script>`;

const GUEST = '<script src="../guest.js"></script>';

function json(value: unknown): Answer {
  return { type: "application/json", body: JSON.stringify(value ?? null) };
}

/** A game's page or one of its files, with no charset, as a contest may serve it. A page that fetches itself gets its own bytes. */
function game({ path, destination }: Request, site: Site = { bytes: new Uint8Array() }): Answer | undefined {
  const found = serve(site, `/${path}`);
  return (
    found && { type: found.type, body: destination === "iframe" && !path ? withFirst(GUEST, found.bytes) : found.bytes }
  );
}

/** Everything that the server answers, by method and path. No path leads to the disk. */
export async function routesOf(session: Session): Promise<Map<string, Route>> {
  const [page, guest] = await Promise.all(["dev/client/main.js", "dev/guest/main.js"].map(bundleClient));
  const text =
    (type: string, body: string): Route =>
    () => ({ type: `text/${type}; charset=utf-8`, body });
  const routes: Record<string, Route> = {
    "GET ": text("html", SHELL),
    "GET page.css": text("css", pageStyles("dev/client/page.css")),
    "GET page.js": text("javascript", page),
    "GET guest.js": text("javascript", guest),
    "GET readable/": (request) => {
      const { site, scriptFiles } = session.readable ?? {};
      const hooked = request.destination === "script" ? scriptFiles : {};
      return game(request, site && { ...site, files: { ...site.files, ...hooked } });
    },
    "GET packed/": (request) => game(request, session.packedSite),
    "GET place": ({ query }) => {
      const [line, column] = [Number(query.get("line")), Number(query.get("column"))];
      const { readable } = session;
      const page = readable && query.get("from") === "page" ? withFirst(GUEST, readable.site.bytes) : undefined;
      // A recording goes on with its own code after a save, and the lines of that are no longer known.
      const isCurrent = readable?.served === query.get("revision");
      const place = isCurrent && readable.scripts.placeOf(query.get("script") ?? "", line, column, page);
      if (!place) throw new InputError({ cause: "No source is there." });
      return json(withExcerpt({ place, cause: "" }));
    },
    "GET replay": ({ query }) => json(session.recordings.read(query.get("name") ?? "")),
    "POST replay": async ({ query, body }) => {
      const saved = session.recordingsOf(query.get("entry") ?? session.state.name).save(query.get("name") ?? "", body);
      await session.refresh();
      return json(saved);
    },
    "POST entry": async ({ body }) => json(await session.select(body)),
  };
  return new Map(Object.entries(routes));
}
