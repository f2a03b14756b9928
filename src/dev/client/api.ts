import type { DevState } from "../state.js";

export const STOPPED = "golf dev has stopped.";

/** Asks the server. Paths start from the page's own, which holds the secret. A refusal throws its message. */
export async function ask<Reply>(path: string, query: Record<string, string> = {}, body?: string): Promise<Reply> {
  const method = body === undefined ? "GET" : "POST";
  const response = await fetch(`${path}?${new URLSearchParams(query)}`, { method, body }).catch(() => {
    throw new Error(STOPPED);
  });
  if (!response.ok) throw new Error(await response.text());
  return response.json();
}

/** Hears the server's state now and whenever it changes, and null whenever the server goes away. */
export function follow(listener: (state: DevState | null) => void): void {
  new SharedWorker("feed.js").port.onmessage = ({ data }): void => listener(data);
}
