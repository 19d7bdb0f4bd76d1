// The engine as wasm: exact attacks and whole matchups, beside the die-by-die player.

import assert from "node:assert";
import { army } from "./armies.js";
import { ATTACKS } from "./attacks.js";
import { printTable, short, time } from "./report.js";
import { builtEngine } from "./wasm.js";

const GAMES = 10_000;

const { engine, memory } = await builtEngine();

const attacks = Object.entries(ATTACKS).flatMap(([name, rows]) =>
  [10, 11].map((edition) => {
    const given = [...rows.map((side) => side.join("\n")), edition];
    const exact = engine.exact_damage(...given);
    assert(Math.abs(engine.played_damage(...given, GAMES) / exact - 1) < 0.01, `The player disagrees on ${name}.`);
    const [solving, playing] = [
      time(() => engine.exact_damage(...given)),
      time(() => engine.played_damage(...given, GAMES)),
    ];
    return [name, `${edition}th`, ...[solving, playing, (GAMES / playing) * 1000, playing / solving].map(short)];
  }),
);
printTable(["Attack", "Edition", "Exact, ms", "10,000 games, ms", "Games a second", "Times faster"], attacks);

/** @param {ReturnType<typeof army>} units */
const text = (units) => units.map(({ rows }) => rows.join("\n")).join("\n\n");

const matchups = [10, 11].map((edition) => {
  const [small, large] = [20, 100].map((units) => [text(army(units, 1)), text(army(units, 3)), edition]);
  const [decided, start] = [new engine.Decided(...small), performance.now()];
  const [played, playing] = [decided.played_damage(GAMES), performance.now() - start];
  assert(Math.abs(played / engine.exact_matchup(...small) - 1) < 0.01, "The player disagrees on the matchup.");
  const [solving, atScale] = [small, large].map((given) => time(() => engine.exact_matchup(...given)));
  const focus = time(() => engine.exact_focus(text(army(8, 6)), text([army(2, 6)[1]]), edition));
  return [`${edition}th`, ...[solving, playing, playing / solving, atScale, atScale / solving, focus].map(short)];
});
printTable(
  [
    "Edition",
    "20 × 20, ms",
    "10,000 games a cell, ms",
    "Times faster",
    "100 × 100, ms",
    "Times as long",
    "Eight into one, ms",
  ],
  matchups,
);
console.log(`Wasm memory after all of these: ${short(memory.buffer.byteLength / 2 ** 20)} MB\n`);
