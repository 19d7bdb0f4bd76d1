export const RUNS = 7;

/** @param {number[]} numbers */
export const median = (numbers) => numbers.toSorted((a, b) => a - b)[numbers.length >> 1];

/**
 * Milliseconds for one call: the median of several runs, after one to warm the code.
 * @param {() => unknown} call
 */
export function time(call) {
  const run = () => {
    const start = performance.now();
    let calls = 0;
    for (; performance.now() - start < 100; calls++) call();
    return (performance.now() - start) / calls;
  };
  return median(Array.from({ length: RUNS + 1 }, run).slice(1));
}

/** @param {number} number */
export const short = (number) => number.toLocaleString("en", { maximumSignificantDigits: 3 });

/**
 * @param {string[]} headings
 * @param {string[][]} rows
 */
export function printTable(headings, rows) {
  console.log(
    `${[headings, headings.map(() => "---"), ...rows].map((cells) => `| ${cells.join(" | ")} |`).join("\n")}\n`,
  );
}
