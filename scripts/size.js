// What a first visit downloads, gzipped. It fails over the budget.

import { readdirSync, readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";

const BUDGET = 250_000;

// The icons are fetched only to install the page, and the single file never is.
const fetched = readdirSync("dist").filter((name) => name !== "pips.html" && !name.endsWith(".png"));
const sizes = fetched.map((name) => gzipSync(readFileSync(`dist/${name}`), { level: 9 }).length);
const total = sizes.reduce((sum, size) => sum + size);

console.log(
  `First visit: ${total} bytes gzipped, of ${BUDGET} allowed (${fetched.map((name, place) => `${name} ${sizes[place]}`).join(", ")})`,
);
if (total > BUDGET) process.exitCode = 1;
