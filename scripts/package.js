// Turns Trunk's output into dist/: a page with its code inline and named by hash in its
// Content-Security-Policy, a service worker, and the same page with the wasm inside it.

import { createHash } from "node:crypto";
import { cpSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { buildSync, transformSync } from "esbuild";
import { shrink } from "./shrink.js";

const BUILT = "target/trunk";
const SITE_FILES = ["manifest.webmanifest", "icon-192.png", "icon-512.png"];
/** Link previews need a whole address for their image. */
const PUBLIC_ADDRESS = process.env.PIPS_URL?.replace(/\/?$/, "/") ?? "";

/** @param {string} path */
const read = (path) => readFileSync(path, "utf8");

/** @param {string} text */
const sha256 = (text) => createHash("sha256").update(text).digest("base64");

/**
 * @param {string} html
 * @param {string} tag
 */
const contentsOf = (html, tag) =>
  [...html.matchAll(new RegExp(`<${tag}[^>]*>(.*?)</${tag}>`, "gs"))].map((match) => match[1]);

/**
 * Trunk's scripts as one, with what they import.
 * @param {string} html
 */
function bundledScript(html) {
  const stdin = { contents: contentsOf(html, "script").join("\n"), resolveDir: BUILT };
  return buildSync({ stdin, bundle: true, minify: true, format: "esm", write: false }).outputFiles[0].text.trim();
}

/**
 * @param {string} html Trunk's page.
 * @param {string} script
 * @param {string} policy What this page may load, besides its own code.
 * @param {string} links More for its head.
 */
function page(html, script, policy, links) {
  const style = transformSync(contentsOf(html, "style").join("\n"), { loader: "css", minify: true }).code.trim();
  const icon = `data:image/svg+xml,${encodeURIComponent(read("assets/icon.svg").trim())}`;
  const wholePolicy = [
    "default-src 'none'",
    `script-src 'sha256-${sha256(script)}' 'wasm-unsafe-eval'`,
    `style-src 'sha256-${sha256(style)}'`,
    "base-uri 'none'",
    "form-action 'none'",
    policy,
  ].join("; ");
  const head = `<meta http-equiv="Content-Security-Policy" content="${wholePolicy}"><link rel="icon" href="${icon}">${links}`;
  return html
    .replace(/<(script|style)[^>]*>.*?<\/\1>|<link[^>]*>/gs, "")
    .replace(/\n\s*/g, "\n")
    .replace("</head>", () => `${head}<style>${style}</style><script type="module">${script}</script></head>`);
}

const html = read(`${BUILT}/index.html`);
/** @param {string} ending */
const built = (ending) => `${BUILT}/${readdirSync(BUILT).find((name) => name.endsWith(ending))}`;
const { wasm, glue } = shrink(built(".wasm"), read(built(".js")));
writeFileSync(built(".js"), glue);
const script = bundledScript(html);
const wasmName = `pips-${createHash("sha256").update(wasm).digest("hex").slice(0, 16)}.wasm`;
/** @param {string} source */
const loadingFrom = (source) => script.replace(/"\.\/pips-\w+_bg\.wasm"/, () => JSON.stringify(source));

const site = page(
  html,
  loadingFrom(wasmName),
  "connect-src 'self'; worker-src 'self'; manifest-src 'self'; frame-src 'self'; img-src 'self' data:",
  `<link rel="manifest" href="manifest.webmanifest"><link rel="apple-touch-icon" href="icon-192.png">` +
    `<meta property="og:image" content="${encodeURI(PUBLIC_ADDRESS)}icon-512.png">`,
);
const oneFile = page(
  html,
  loadingFrom(`data:application/wasm;base64,${wasm.toString("base64")}`),
  "connect-src data:; frame-src 'self' file:; img-src data:",
  "",
);
const worker = read("assets/sw.js").replace("%RELEASE%", sha256(site)).replace("%WASM%", wasmName);

rmSync("dist", { recursive: true, force: true });
mkdirSync("dist");
writeFileSync("dist/index.html", site);
writeFileSync("dist/pips.html", oneFile);
writeFileSync(`dist/${wasmName}`, wasm);
writeFileSync("dist/sw.js", transformSync(worker, { minify: true }).code);
for (const name of SITE_FILES) cpSync(`assets/${name}`, `dist/${name}`);
