// The attacks that are measured, as datasheet rows.

const LED_UNIT = [
  "10x Guard T4 Sv3+ W2 [Infantry, Feel No Pain 5+]",
  "1x Leader T4 Sv2+ W5 Inv4+ [Character, Feel No Pain 5+]",
];
/** 20 models, and 120 attacks. */
const WEAPONS = [
  '10x Rifle [Lethal Hits, Sustained Hits 1, Re-roll Hit 1s] | 24" | 6 | 3+ | 4 | -1 | 1',
  '6x Carbine [Sustained Hits 1, Twin-linked] | 18" | 6 | 3+ | 5 | 0 | 1',
  '4x Cannon [Devastating Wounds, Re-roll Hits] | 36" | 6 | 4+ | 6 | -1 | 2',
];
const EVERY_KEYWORD = "[Lethal Hits, Sustained Hits 1, Devastating Wounds, Re-roll Hit 1s, Twin-linked]";

/** @param {string[]} rows */
const tenfold = (rows) => rows.map((row) => row.replace("x ", "0x "));

/** @type {Record<string, [weapons: string[], groups: string[]]>} */
export const ATTACKS = {
  "120 attacks": [WEAPONS, LED_UNIT],
  "The same, every keyword on every weapon": [WEAPONS.map((row) => row.replace(/\[.*\]/, EVERY_KEYWORD)), LED_UNIT],
  "1,200 attacks into 110 models": [tenfold(WEAPONS), tenfold(LED_UNIT)],
};
