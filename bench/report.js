/** @param {number[]} numbers */
export const median = (numbers) => numbers.toSorted((a, b) => a - b)[numbers.length >> 1];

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
