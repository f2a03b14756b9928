import { InputError } from "../support/errors.js";
import { displayPath } from "../support/files.js";
import { bundleClient } from "../support/web/bundle.js";
import { withFirst } from "../support/web/prologue.js";
import { pageStyles } from "../support/web/styles.js";
import { withExcerpt } from "./excerpt.js";
import type { Session } from "./session.js";

interface Request {
  query: URLSearchParams;
  body: string;
  /** Whether the answer is for the live page's frame. */
  isFramed: boolean;
}

interface Answer {
  type: string;
  body: string | Uint8Array;
}

export type Route = (request: Request) => Answer | Promise<Answer>;

const SHELL = `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>golf dev</title>
<link rel="icon" href="data:,">
<link rel="stylesheet" href="page.css">
<script src="page.js" defer></script>`;

const GUEST = '<script src="guest.js"></script>';

function json(value: unknown): Answer {
  return { type: "application/json", body: JSON.stringify(value ?? null) };
}

/** A game's page, with no charset, as a contest may serve it. One that fetches itself gets its own bytes. */
function game({ isFramed }: Request, page: Uint8Array = new Uint8Array()): Answer {
  return { type: "text/html", body: isFramed ? withFirst(GUEST, page) : page };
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
    "GET readable": (request) => game(request, session.readable?.page),
    "GET packed": (request) => game(request, session.packedPage),
    "GET place": ({ query }) => {
      const found = session.readable?.map.placeOf(Number(query.get("line")), Number(query.get("column")));
      if (!found) throw new InputError({ cause: "No source is there." });
      const place = { file: displayPath(found.file), line: found.line, column: found.column };
      return json(withExcerpt({ place, cause: "" }));
    },
    "GET replay": ({ query }) => json(session.recordings.read(query.get("name") ?? "")),
    "POST replay": async ({ query, body }) => {
      const saved = session.recordings.save(query.get("name") ?? "", body);
      await session.refresh();
      return json(saved);
    },
    "POST entry": async ({ body }) => json(await session.select(body)),
  };
  return new Map(Object.entries(routes));
}
