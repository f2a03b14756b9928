// Opens one loopback address in a headless Firefox with a profile of its own.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

const SWITCHED_OFF = [
  "app.normandy.enabled",
  "app.update.auto",
  "browser.newtab.preload",
  "browser.newtabpage.enabled",
  "browser.region.update.enabled",
  "browser.safebrowsing.downloads.enabled",
  "browser.safebrowsing.malware.enabled",
  "browser.safebrowsing.phishing.enabled",
  "browser.search.update",
  "browser.shell.checkDefaultBrowser",
  "datareporting.healthreport.uploadEnabled",
  "datareporting.policy.dataSubmissionEnabled",
  "datareporting.usage.uploadEnabled",
  "dom.push.connection.enabled",
  "extensions.getAddons.cache.enabled",
  "extensions.systemAddon.update.enabled",
  "extensions.update.enabled",
  "media.gmp-manager.updateEnabled",
  "network.captive-portal-service.enabled",
  "network.connectivity-service.enabled",
  "network.proxy.allow_bypass",
  "network.proxy.failover_direct",
  "toolkit.telemetry.enabled",
];

function preferences({ hostname, port }: URL) {
  return {
    ...Object.fromEntries(SWITCHED_OFF.map((name) => [name, false])),
    "browser.region.network.url": "",
    "browser.startup.homepage_override.mstone": "ignore",
    "services.settings.server": "data:,#remote-settings-dummy/v1",
    "termsofuse.bypassNotification": true,
    "network.dns.disablePrefetch": true,
    "network.trr.mode": 5,
    // With --marionette, it listens on a free port and names that in the profile.
    "marionette.port": 0,
    // Whatever service is left on reaches only the test's own server, which refuses it.
    "network.proxy.type": 1,
    "network.proxy.http": hostname,
    "network.proxy.http_port": Number(port),
    "network.proxy.ssl": hostname,
    "network.proxy.ssl_port": Number(port),
  };
}

export async function openInFirefox(url: string, flags: string[] = []) {
  const profile = mkdtempSync(join(tmpdir(), "golf-firefox-"));
  const lines = Object.entries(preferences(new URL(url))).map(
    (pair) => `user_pref(${JSON.stringify(pair).slice(1, -1)});`,
  );
  writeFileSync(join(profile, "user.js"), lines.join("\n"));
  const firefox = spawn(
    process.env.GOLF_FIREFOX || "firefox-esr",
    ["--headless", "--no-remote", ...flags, "--profile", profile, url],
    {
      stdio: "ignore",
      env: { ...process.env, HOME: profile, MOZ_REMOTE_SETTINGS_DEVTOOLS: "1", MOZ_CRASHREPORTER_DISABLE: "1" },
    },
  );
  const ended = once(firefox, "exit").catch(() => {
    throw new Error("firefox-esr is not on PATH. Install it, or set GOLF_FIREFOX to its path.");
  });
  return {
    profile,
    ended,
    async close() {
      firefox.kill();
      await ended.catch(() => {});
      rmSync(profile, { recursive: true, force: true, maxRetries: 10 });
    },
  };
}
