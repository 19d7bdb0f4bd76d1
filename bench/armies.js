// Invented armies. A unit is its groups of models, each followed by the weapons that they carry.

const RIFLE = 'Rifle [Assault, Heavy] | 24" | 2 | 3+ | 4 | -1 | 1';
const SIDEARM = 'Sidearm [Pistol] | 12" | 1 | 3+ | 4 | 0 | 1';
const KNIFE = "Knife | Melee | 3 | 3+ | 4 | 0 | 1";
const FIST = "Fist | Melee | 3 | 3+ | 8 | -2 | 2";
const HULL = "1x Hull | Melee | 6 | 4+ | 7 | 0 | 1";
const STUBBER = 'Stubber [Rapid Fire 3] | 36" | 3 | 3+ | 4 | 0 | 1';
const CAPTAIN = `1x Captain T4 Sv3+ W5 Inv4+ [Character, Infantry]
  1x Arc pistol, low [Pistol] | 12" | 1 | 2+ | 7 | -2 | 1
  or 1x Arc pistol, high [Pistol, Hazardous] | 12" | 1 | 2+ | 8 | -3 | 2
  1x Relic blade [Devastating Wounds] | Melee | 6 | 2+ | 5 | -2 | 2`;

/** @type {(count: number, ...rows: string[]) => string} */
const each = (count, ...rows) => rows.map((row) => `${count}x ${row}`).join("\n");

/** @type {Record<string, (size: number) => string>} */
const UNITS = {
  "Line squad": (size) => `${size + 3}x Trooper T4 Sv3+ W2 [Infantry]
    ${each(size + 3, RIFLE, SIDEARM, KNIFE)}
    1x Sergeant T4 Sv3+ W2 [Infantry]
    ${each(1, RIFLE, SIDEARM, FIST)}`,
  "Led arc squad": (size) => `${size + 4}x Gunner T4 Sv3+ W2 [Infantry]
    ${size + 4}x Arc gun, low [Lethal Hits] | 24" | 2 | 3+ | 7 | -2 | 1
    or ${size + 4}x Arc gun, high [Lethal Hits, Hazardous] | 24" | 2 | 3+ | 8 | -3 | 2
    ${each(size + 4, SIDEARM, KNIFE)}
    ${CAPTAIN}`,
  "Led elites": (size) => `${size + 3}x Elite T5 Sv2+ W3 Inv4+ [Infantry]
    ${each(size + 3, 'Storm gun [Rapid Fire 2] | 24" | 2 | 3+ | 4 | 0 | 1', FIST)}
    1x Rocket rack, burst [Blast] | 36" | 2D6 | 3+ | 4 | 0 | 1
    or 1x Rocket rack, lance | 36" | 2 | 3+ | 9 | -2 | D6
    ${CAPTAIN}`,
  Mob: (size) => `${2 * size + 9}x Raider T5 Sv5+ W1 [Infantry, Feel No Pain 6+]
    ${each(2 * size + 9, 'Popper [Pistol] | 12" | 1 | 5+ | 4 | 0 | 1', "Cleaver [Sustained Hits 1] | Melee | 3 | 3+ | 4 | -1 | 1")}
    1x Boss T5 Sv5+ W2 [Infantry, Feel No Pain 6+]
    1x Claw [Sustained Hits 1] | Melee | 3 | 4+ | 9 | -2 | 2`,
  Militia: (size) => `${2 * size + 8}x Levy T3 Sv5+ W1 [Infantry]
    ${2 * size + 6}x Carbine [Rapid Fire 1] | 24" | 1 | 4+ | 3 | 0 | 1
    1x Flamer [Torrent, Ignores Cover] | 12" | D6 | N/A | 4 | 0 | 1
    1x Melter [Melta 2] | 12" | 1 | 4+ | 9 | -4 | D6
    ${2 * size + 8}x Bayonet | Melee | 1 | 4+ | 3 | 0 | 1`,
  Snipers: (size) => `${size + 2}x Sniper T4 Sv4+ W2 [Infantry, Stealth]
    ${each(size + 2, 'Long rifle [Heavy, Precision] | 36" | 1 | 3+ | 5 | -2 | 3', SIDEARM, KNIFE)}`,
  Riders: (size) => `${size + 2}x Rider T6 Sv4+ W3 [Mounted]
    ${each(size + 2, 'Twin gun [Twin-linked] | 18" | 3 | 4+ | 5 | 0 | 1', "Spear [Lance, Anti-Vehicle 4+] | Melee | 3 | 3+ | 5 | -1 | 2", "Hooves [Extra Attacks] | Melee | 3 | 4+ | 6 | -1 | 1")}`,
  Tank: (size) => `1x Tank T${9 + (size % 4)} Sv2+ W${11 + size} [Vehicle]
    1x Cannon [Blast] | 48" | D6+3 | 3+ | 10 | -1 | 3
    2x Beam [Re-roll One Hit] | 48" | 1 | 3+ | 12 | -3 | D6+1
    1x ${STUBBER}
    ${HULL}`,
  Walker: (size) => `1x Walker T10 Sv2+ W${10 + size} [Vehicle, -1 Damage]
    1x Rotary gun [Devastating Wounds] | 24" | 12 | 3+ | 6 | 0 | 1
    1x ${STUBBER}
    1x Crusher | Melee | 5 | 3+ | 12 | -2 | 3`,
  Monster: (size) => `1x Monster T${10 + (size % 3)} Sv4+ W${14 + size} Inv4+ [Monster, Character, Feel No Pain 5+]
    1x Breath [Torrent, Psychic] | 12" | 2D6 | N/A | 6 | -1 | 1
    1x Talons, strike | Melee | 6 | 2+ | 14 | -3 | D6+1
    or 1x Talons, sweep [Lethal Hits] | Melee | 14 | 2+ | 8 | -2 | 1
    1x Tail [Extra Attacks, Devastating Wounds] | Melee | 4 | 2+ | 6 | -1 | 2`,
};

/**
 * The ten kinds of unit in turn, in sizes that keep any two of a hundred apart.
 * @param {number} count
 * @param {number} firstSize From 1 to 6.
 * @returns {{ name: string, rows: string[] }[]}
 */
export function army(count, firstSize) {
  const kinds = Object.entries(UNITS);
  return Array.from({ length: count }, (_, place) => {
    const [[name, rows], round] = [kinds[place % kinds.length], Math.floor(place / kinds.length)];
    // Rounds past the sixth repeat a size, and differ in a weapon's range instead.
    const text = rows(1 + ((firstSize - 1 + round * 5) % 6)).replace(/\| (\d+)"/, (_, range) => `| ${+range + round}"`);
    return { name: `${name} ${round + 1}`, rows: text.split("\n").map((row) => row.trim()) };
  });
}

/**
 * Two armies as the page stores them, each chosen for a camp.
 * @param {ReturnType<typeof army>[]} armies
 */
export function library(...armies) {
  /** @type {(unit: ReturnType<typeof army>[number], place: number) => object} */
  const stored = ({ name, rows }, place) => {
    const kinds = rows
      .join("\n")
      .split(/\n(?![^\n]*\|)/)
      .map((kind) => kind.split("\n"));
    const models = kinds.map(([row, ...weapons]) => ({ row, weapons }));
    return { key: place + 1, name, points: 80 + ((place * 35) % 150), models };
  };
  const contents = [...armies.map((units) => ({ army: { units: units.map(stored) } })), { lineup: [10, 11] }];
  const records = contents.map((content, rank) => [
    [10, 11, 4][rank],
    { revision: 1, value: { name: `Army ${rank}`, content }, rank },
  ]);
  return JSON.stringify({ version: 3, data: { items: Object.fromEntries(records) } });
}
