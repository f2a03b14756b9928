import { once } from "node:events";
import { createServer, type IncomingMessage, type Server, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { type WebSocket, WebSocketServer } from "ws";
import { z } from "zod";
import { readNote, writeNote } from "../project/dev-notes.js";
import { DEV_FOLDER } from "../project/layout.js";
import { asInputError, InputError } from "../support/errors.js";
import { Guard, LOOPBACK } from "./guard.js";
import { type Route, routesOf } from "./routes.js";
import { Session, type SessionOptions } from "./session.js";
import type { DevState } from "./state.js";

/** Hours of play with a mouse. */
const MOST_BODY_MEGABYTES = 32;

const NOT_FOUND = "There is no such page.";

/** It is kept for the next start, so that a page that was left open finds the server again. */
const addressSchema = z.object({ port: z.int().min(1).max(65535), secret: z.string().regex(/^[\w-]{22}$/) });

const HEADERS = {
  "cache-control": "no-store",
  "content-security-policy": "frame-ancestors 'self'",
  "cross-origin-resource-policy": "same-origin",
  // The address holds the secret, and a game may load things from elsewhere.
  "referrer-policy": "same-origin",
  "x-content-type-options": "nosniff",
};

export interface DevOptions extends SessionOptions {
  /** Default: the one that this entry had last, or else any free one. */
  port?: number;
  /** Called with all that the page shows, whenever that changes. */
  onState?: (state: DevState) => void;
}

export interface DevServer {
  /** The live page's address, which holds a secret. */
  url: string;
  close(): Promise<void>;
}

/** Serves an entry's live page on this machine alone. Throws an InputError if there is no such entry or port. */
export async function dev({ port, onState, ...options }: DevOptions = {}): Promise<DevServer> {
  const pages = new WebSocketServer({ noServer: true });
  const tell = (page: WebSocket): void => page.send(JSON.stringify(session.state));
  const session: Session = new Session(options, (state) => {
    pages.clients.forEach(tell);
    onState?.(state);
  });
  const routes = await routesOf(session);
  const addressFile = join(session.root, DEV_FOLDER, `${session.state.name}.address.json`);
  const last = readNote(addressFile, addressSchema);
  let guard = new Guard(last?.secret);

  const server = createServer((request, response) => {
    for (const [name, value] of Object.entries(HEADERS)) response.setHeader(name, value);
    const admitted = guard.admit(request);
    if (admitted === undefined) {
      const location = guard.rebase(request);
      if (location) return void response.writeHead(307, { location }).end();
      return refuse(response, 403, "Open the address that golf dev printed.");
    }
    const [, name, path, query] = /^([^/?]*\/?)([^?]*)(.*)/s.exec(admitted) ?? [];
    const route = routes.get(`${request.method} ${name}`);
    if (route) return answer(route, { path, query: new URLSearchParams(query) }, request, response);
    refuse(response, 404, NOT_FOUND);
  });
  server.on("upgrade", (request, socket, head) => {
    if (guard.admit(request) !== "state") return void socket.destroy();
    pages.handleUpgrade(request, socket, head, (page) => tell(page.on("error", () => page.terminate())));
  });
  await listen(server, port ?? last?.port ?? 0).catch((error: unknown) => {
    if (port !== undefined) throw error;
    // Whatever has the port now may have been sent the secret, by a page that was left open.
    guard = new Guard();
    return listen(server, 0);
  });
  const address = { port: (server.address() as AddressInfo).port, secret: guard.secret };
  writeNote(addressFile, address);
  await session.refresh();

  return {
    url: `http://${LOOPBACK}:${address.port}${guard.base}`,
    async close() {
      for (const page of pages.clients) page.terminate();
      server.close().closeAllConnections();
      await session.close();
    },
  };
}

async function listen(server: Server, port: number): Promise<void> {
  try {
    await once(server.listen(port, LOOPBACK), "listening");
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    const cause = code === "EADDRINUSE" ? `Port ${port} is in use.` : `Cannot listen on port ${port}: ${message}`;
    throw new InputError({ cause, fix: "Give another --port, or none to take a free one." });
  }
}

function refuse(response: ServerResponse, status: number, message: string): void {
  response.writeHead(status, { "content-type": "text/plain; charset=utf-8" }).end(message);
}

async function answer(
  route: Route,
  address: { path: string; query: URLSearchParams },
  request: IncomingMessage,
  response: ServerResponse,
): Promise<void> {
  const { "content-length": length, "sec-fetch-dest": destination } = request.headers;
  const hasBody = request.method === "POST";
  if (hasBody && !(Number(length) <= MOST_BODY_MEGABYTES * 2 ** 20)) {
    response.setHeader("connection", "close");
    return refuse(response, 413, `A recording may take up to ${MOST_BODY_MEGABYTES} MB.`);
  }
  try {
    const found = await route({
      ...address,
      body: hasBody ? await text(request) : "",
      destination,
    });
    if (found) response.writeHead(200, { "content-type": found.type }).end(found.body);
    else refuse(response, 404, NOT_FOUND);
  } catch (error) {
    refuse(response, error instanceof InputError ? 400 : 500, asInputError(error).message);
  }
}
