import type { DevState } from "../state.js";

export const STOPPED = "golf dev has stopped.";

const RETRY_MILLISECONDS = 500;

/** Asks the server. Paths start from the page's own, which holds the secret. A refusal throws its message. */
export async function ask<Reply>(path: string, query: Record<string, string> = {}, body?: string): Promise<Reply> {
  const method = body === undefined ? "GET" : "POST";
  const response = await fetch(`${path}?${new URLSearchParams(query)}`, { method, body }).catch(() => {
    throw new Error(STOPPED);
  });
  if (!response.ok) throw new Error(await response.text());
  return response.json();
}

/**
 * Hears the server's state now and whenever it changes, and null whenever the server goes away. A browser allows only
 * six open requests to an address, and any number of sockets.
 */
export function follow(listener: (state: DevState | null) => void): void {
  const socket = new WebSocket(new URL("state", location.href.replace(/^http/, "ws")));
  socket.onmessage = ({ data }): void => listener(JSON.parse(data));
  socket.onclose = async (): Promise<void> => {
    listener(null);
    // Browsers wait ever longer before they try a socket that keeps failing, so a plain request finds the server again.
    while (!(await fetch("page.css").catch(() => undefined))?.ok)
      await new Promise((resolve) => setTimeout(resolve, RETRY_MILLISECONDS));
    setTimeout(follow, RETRY_MILLISECONDS, listener);
  };
}
