// Takes out of the wasm, and the JavaScript that loads it, what the compiler has to leave in.

import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";

const FEATURES = [
  "bulk-memory",
  "nontrapping-float-to-int",
  "sign-ext",
  "mutable-globals",
  "reference-types",
  "multivalue",
  "simd",
].map((feature) => `--enable-${feature}`);
/** Leptos always exports the streams of its server functions, of which this page has none. */
const UNUSED_EXPORT = /intounderlying/i;
const OPTIMISE = [
  [
    "--traps-never-happen",
    "--zero-filled-memory",
    "--skip-pass=merge-similar-functions",
    "--low-memory-unused",
    "-Oz",
    "--flatten",
    "--rereloop",
    "-Oz",
    "-Oz",
  ],
  // Functions with like names have like code, which gzip finds only if they lie close together.
  ["--reorder-functions-by-name", "--strip-debug", "--strip-producers", "--strip-target-features"],
  ["--minify-imports-and-exports-and-modules"],
].flat();

/**
 * @param {string} wasmPath A module that still has its names.
 * @param {string} glue wasm-bindgen's JavaScript for it.
 * @returns {{ wasm: Buffer, glue: string }}
 */
export function shrink(wasmPath, glue) {
  const [graphPath, shrunkPath] = [`${wasmPath}.graph.json`, `${wasmPath}.shrunk`];
  const used = [...new Set([...glue.matchAll(/\bwasm\.(\w+)/g)].map((match) => match[1]))].filter(
    (name) => !UNUSED_EXPORT.test(name),
  );
  writeFileSync(graphPath, JSON.stringify(used.map((name) => ({ name, export: name, root: true }))));
  execFileSync("wasm-metadce", [...FEATURES, "-g", wasmPath, "--graph-file", graphPath, "-o", shrunkPath], {
    stdio: "ignore",
  });
  const renames = execFileSync("wasm-opt", [...FEATURES, ...OPTIMISE, shrunkPath, "-o", shrunkPath], {
    encoding: "utf8",
  });

  const short = new Map([...renames.matchAll(/^(\w+) => ([\w$]+)$/gm)].map(([, long, short]) => [long, short]));
  const shrunkGlue = glue
    .replace(/^export class IntoUnderlying.*?^if \(Symbol\.dispose\).*?$/gms, "")
    .replace(/^const IntoUnderlying\w+Finalization = .*?;$/gms, "")
    .replace(/^ {8}(__wb\w+)(: function.*?^ {8}\}[^\n]*)$/gms, (_, name, body) =>
      short.has(name) ? short.get(name) + body : "",
    )
    .replace(/"\.\/\w+_bg\.js": import0/, "a: import0")
    .replace(/\bwasm\.(\w+)/g, (_, name) => `wasm.${short.get(name) ?? name}`);
  return { wasm: readFileSync(shrunkPath), glue: shrunkGlue };
}
