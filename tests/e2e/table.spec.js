import { expect, fixture, test } from "./support.js";

test("a roll is built by tapping, which never rolls it", async ({ pips, page }) => {
  await pips.open();
  for (const button of ["Add a d8", "Add a d8", "Add a d4", "Add 1", "Add 1", "Subtract 1", "Take away a d8"])
    await pips.tap(button);
  await expect(page.locator(".caption")).toHaveText("1d8+1d4+1");
  await pips.tap("Clear dice");
  await expect(page.locator("[aria-invalid]")).toHaveCount(0);
  await pips.tap("Add a d20");
  await pips.shows({ min: 1, max: 20 });
  await expect(pips.history).toHaveCount(0);
});

test("held dice stay while the rest are rolled", async ({ pips }) => {
  await pips.open("?count=3");
  await pips.loadDice(6, 2, 3);
  await pips.tap("Roll");
  await pips.dice.first().click();
  await pips.loadDice(1);
  await pips.tap("Roll");
  await pips.shows({ total: 8 });
  await expect(pips.history.first()).toContainText("6 (held), 1, 1");
});

test("dice look like dice", async ({ pips, page }) => {
  await pips.open("?notation=d%+d10+d8+d20+d6");
  await pips.loadDice(100, 9, 6, 20, 4);
  await page.getByLabel("Asian pips").check();
  await pips.tap("Roll");
  await expect(pips.dice.first().locator("text")).toHaveText(["00", "0"]);
  await expect(page.locator("text[text-decoration]")).toHaveText(["9"]);
  await expect(page.locator(".natural-20, .pips.red")).toHaveCount(2);
  await page.emulateMedia({ reducedMotion: "reduce" });
  await expect(pips.dice.locator("svg").first()).toHaveCSS("animation-name", "none");
});

test("a saved roll is one tap away, with advantage or as a critical", async ({ pips, page }) => {
  await pips.open("?notation=1d20+7;1d8+4");
  await pips.unfold("Save and manage rolls");
  await page.getByLabel("Name for the current roll").fill("Longsword");
  await pips.tap("Save");
  await pips.open();
  for (const [button, shown] of [
    ["Longsword", "1d20+7; 1d8+4"],
    ["Longsword (advantage)", "2d20kh1+7; 1d8+4"],
    ["Longsword (critical)", "1d20+7; 2d8+4"],
  ]) {
    await pips.tap(button);
    await expect(pips.history.first()).toContainText(`${button} · ${shown}`);
  }
});

test("saved rolls are imported, renamed, reordered, deleted with undo and exported", async ({ pips, page }) => {
  const names = page.locator(".saved .what");
  const pick = (text) =>
    page
      .getByLabel("Import from a file")
      .setInputFiles({ name: "saved.json", mimeType: "application/json", buffer: Buffer.from(text) });
  await pips.open();
  await pips.unfold("Save and manage rolls");
  await pick(fixture("library-1.json").replace("8d6", "8d"));
  await expect(page.getByText(/Nothing was imported. “Fireball”: The number of sides/)).toBeVisible();
  await expect(names).toHaveCount(0);
  await pick(fixture("library-1.json"));
  await pips.tap("Move up Fireball");
  await page.getByLabel("Name of 8d6 [fire]").fill('Big \\ "fire" 🔥');
  await page.keyboard.press("Enter");
  await pips.tap("Delete Longsword");
  await expect(names).toHaveCount(1);
  await pips.tap("Undo delete");
  const exported = await pips.downloaded("Export to a file");
  expect(JSON.parse(exported).data.rolls.map((roll) => roll.name)).toEqual(['Big \\ "fire" 🔥', "Longsword"]);
  await pips.open();
  await expect(names).toHaveText(['Big \\ "fire" 🔥', "Longsword"]);
});

test("a ready roll is rolled with a tap", async ({ pips }) => {
  await pips.open();
  await pips.unfold("Ready rolls");
  await pips.tap("Ability scores");
  await expect(pips.dice).toHaveCount(24);
  await expect(pips.output("total")).toBeInViewport();
});

test("views keep their inputs, and Back works", async ({ pips, page }) => {
  const go = (view) => page.getByRole("link", { name: view }).click();
  await pips.open();
  await pips.field("count").fill("5");
  await go("Compare");
  await pips.field("notation").first().fill("3D4 + 1");
  await go("Attack");
  await page.goBack();
  await expect(pips.field("notation").first()).toHaveValue("3D4 + 1");
  await go("Roll");
  await expect(pips.field("count")).toHaveValue("5");
  await page.reload();
  await expect(pips.field("count")).toHaveValue("5");
});
