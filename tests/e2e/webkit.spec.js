import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { By, Key, until } from "selenium-webdriver";
import { test as base, expect } from "./support.js";
import { hasWebKit, withWebKit } from "./webkit.js";

const WAIT_MS = 30_000;

/** The page as a user of WebKit sees it. */
function driving(driver, site) {
  const find = (selector) => driver.wait(until.elementLocated(By.css(selector)), WAIT_MS);
  const texts = (selector) =>
    driver.executeScript((all) => [...document.querySelectorAll(all)].map((one) => one.textContent), selector);
  const value = async (name) =>
    parseFloat(
      await driver.executeScript((one) => document.querySelector(one)?.dataset.value, `output[name="${name}"]`),
    );
  return {
    value,
    history: () => texts('ol[aria-label="Last 10 rolls"] li'),
    async open(address = "") {
      await driver.get(new URL(address, site).href);
      await find("main");
    },
    async reload() {
      await driver.navigate().refresh();
      await find("main");
    },
    roll: async () => (await find("button.primary")).click(),
    async type(name, text) {
      const field = await find(`:is(input, textarea)[name="${name}"]`);
      await field.sendKeys(Key.chord(Key.CONTROL, "a"));
      await field.sendKeys(text);
    },
    pick: async (name, path) => (await find(`input[name="${name}"]`)).sendKeys(resolve(path)),
    tap: async (selector) => (await find(selector)).click(),
    cells: () => texts(".map button"),
    async shows(values) {
      for (const [name, expected] of Object.entries(values)) {
        await expect.poll(() => value(name), { message: name }).toBeCloseTo(expected, 9);
      }
    },
  };
}

const test = base.extend({
  webkit: ({ site }, use) => withWebKit((driver) => use(driving(driver, site))),
});

test.skip(!hasWebKit, "WebKit's driver is not installed: see docs/building.md.");
// One at a time, since two that start together can be given the same virtual screen.
test.describe.configure({ mode: "default" });

test("WebKit opens a link, rolls, and has the history after a reload", async ({ webkit }) => {
  await webkit.open("?notation=3d6+9000&atleast=9018");
  await webkit.shows({ min: 9003, max: 9018, mean: 9010.5, chance: 1 / 216 });
  await webkit.roll();
  await expect.poll(() => webkit.value("total")).toBeGreaterThanOrEqual(9003);
  const total = await webkit.value("total");
  expect(total).toBeLessThanOrEqual(9018);
  await expect.poll(webkit.history).toHaveLength(1);

  await webkit.reload();
  await expect.poll(webkit.history).toEqual([expect.stringMatching(new RegExp(`9,?${String(total).slice(1)}`))]);
});

test("WebKit follows typed notation", async ({ webkit }) => {
  await webkit.open();
  await webkit.type("notation", "4d6dl1");
  await webkit.shows({ min: 3, max: 18, mean: 15869 / 1296 });
});

test("WebKit compares rolls", async ({ webkit }) => {
  await webkit.open("?view=compare&notation=2d6&notation=1d12");
  await webkit.shows({ "mean-1": 7, "mean-2": 6.5, "wins-1-2": 1 / 2, "ties-1-2": 1 / 12 });
  await webkit.type("notation", "3d6");
  await webkit.shows({ "mean-1": 10.5, "mean-2": 6.5 });
});

test("WebKit works out an attack", async ({ webkit }) => {
  const weapon = encodeURIComponent('6x Gun | 24" | 2 | 3+ | 4 | -1 | 1');
  await webkit.open(`?view=attack&edition=10&weapon=${weapon}&defender=${encodeURIComponent("20x Line T4 Sv3+ W1")}`);
  await webkit.shows({ hits: 8, wounds: 4, damage: 2, slain: 2 });
});

test("WebKit sets two lists against each other, and has them after a reload", async ({ webkit }) => {
  await webkit.open("?view=army&grid=damage");
  await webkit.pick("army", "tests/fixtures/wardens.json");
  await webkit.pick("enemy", "tests/fixtures/horde.rosz");
  await webkit.shows({ "army-points": 665, "enemy-points": 590 });
  await webkit.reload();
  await expect.poll(webkit.cells).toHaveLength(20);
  const [first] = await webkit.cells();
  await webkit.tap(".map button");
  await expect.poll(() => webkit.value("damage")).toBeCloseTo(Number(first), 2);
});

test("WebKit opens the one-file page from disk", async ({ webkit }) => {
  await webkit.open(`${pathToFileURL("dist/pips.html")}?notation=3d6`);
  await webkit.shows({ mean: 10.5 });
});
