import { randomBytes, timingSafeEqual } from "node:crypto";
import type { IncomingMessage } from "node:http";

export const LOOPBACK = "127.0.0.1";

/** Keeps other web pages out. Any of them can send requests to a port on this machine. */
export class Guard {
  /** Every path starts with the secret. */
  readonly base: string;

  constructor(readonly secret: string = randomBytes(16).toString("base64url")) {
    this.base = `/${secret}/`;
  }

  /** What follows the secret in a request's path, or undefined if the request is refused. */
  admit({
    headers: { host = "", origin },
    method,
    url = "",
  }: Pick<IncomingMessage, "headers" | "method" | "url">): string | undefined {
    // Any other name may be someone else's, pointed at this machine. The port may differ: it can be forwarded.
    if (![LOOPBACK, "localhost"].includes(host.replace(/:\d+$/, ""))) return undefined;
    // Browsers leave the origin out of plain reads, and of nothing else.
    if (origin !== `http://${host}` && (origin !== undefined || method !== "GET")) return undefined;
    const [given, secret] = [url.slice(0, this.base.length), this.base].map((text) => Buffer.from(text));
    return given.length === secret.length && timingSafeEqual(given, secret) ? url.slice(this.base.length) : undefined;
  }

  /**
   * Where to send a game that asks for a path from the root, such as `/style.css`: to the same path in the game's own
   * folder. The address of the page that asks must hold the secret.
   */
  rebase({ headers, method, url = "" }: IncomingMessage): string | undefined {
    const [, host, asker] = /^http:\/\/([^/]*)(.*)/.exec(headers.referer ?? "") ?? [];
    const admitted =
      method === "GET" && host === headers.host ? this.admit({ headers, method, url: asker }) : undefined;
    const [folder] = /^(?:readable|packed)(?=\/)/.exec(admitted ?? "") ?? [];
    return folder && url.startsWith("/") ? this.base + folder + url : undefined;
  }
}
