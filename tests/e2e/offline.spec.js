import { createHash } from "node:crypto";
import { cpSync, mkdtempSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { serve } from "../../scripts/server.js";
import { expect, test } from "./support.js";

let folder, host;
test.beforeEach(async () => {
  folder = mkdtempSync(join(tmpdir(), "pips-host-"));
  cpSync("dist", join(folder, "games/dice"), { recursive: true });
  host = await serve(folder);
});
test.afterEach(() => {
  host.close();
  rmSync(folder, { recursive: true });
});

const keptWasm = (page) =>
  page.evaluate(async () => {
    await navigator.serviceWorker.ready;
    const requests = await Promise.all((await caches.keys()).map(async (name) => (await caches.open(name)).keys()));
    return requests
      .flat()
      .map(({ url }) => url.split("/").pop())
      .filter((name) => name.endsWith(".wasm"));
  });

test("after one visit, links open with no network, and the page can be installed", async ({ pips, page, context }) => {
  await pips.open(`${host.origin}/games/dice/`);
  await expect.poll(() => keptWasm(page)).toHaveLength(1);
  const devtools = await context.newCDPSession(page);
  const { installabilityErrors } = await devtools.send("Page.getInstallabilityErrors");
  expect(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito")).toEqual([]);

  host.close();
  await devtools.send("Network.clearBrowserCache");
  await pips.open(`${host.origin}/games/dice/?view=compare&notation=3d6`);
  await pips.shows({ "mean-1": 10.5 });
});

test("a new release replaces the old whole, by the next visit", async ({ pips, page }) => {
  const site = `${host.origin}/games/dice/`;
  await pips.open(site);
  const at = (name) => join(folder, "games/dice", name);
  const old = readdirSync(at(".")).find((name) => name.endsWith(".wasm"));
  await expect.poll(() => keptWasm(page)).toEqual([old]);

  renameSync(at(old), at("pips-next.wasm"));
  const hash = (html) =>
    createHash("sha256")
      .update(html.match(/<script[^>]*>(.*)<\/script>/s)[1])
      .digest("base64");
  const before = readFileSync(at("index.html"), "utf8");
  const after = before.replace(old, "pips-next.wasm").replace("<title>", "<title>Next ");
  writeFileSync(at("index.html"), after.replace(hash(before), hash(after)));
  writeFileSync(
    at("sw.js"),
    readFileSync(at("sw.js"), "utf8")
      .replace(old, "pips-next.wasm")
      .replace(/RELEASE="[^"]+"/, 'RELEASE="next"'),
  );

  await pips.open(site);
  await expect(page).toHaveTitle(/^Next/);
  await expect.poll(() => keptWasm(page), { timeout: 20_000 }).toEqual(["pips-next.wasm"]);
  host.close();
  await pips.open(site);
  await expect(page).toHaveTitle(/^Next/);
});
