// What has to work before the wasm has loaded, or when it cannot.

const loading = () => document.getElementById("loading");

addEventListener("pips-failed", () => {
  loading()?.replaceChildren(
    "Pips could not load. Check your connection and reload. It needs a browser from 2023 or later, with WebAssembly turned on.",
  );
});

addEventListener("pips-ready", () => {
  loading()?.remove();
  if (parent === window) workOffline();
  else reportHeight();
});

/** Only the published site has a manifest, and a service worker to go with it. */
function workOffline() {
  if (!document.querySelector("link[rel=manifest]")) return;
  try {
    navigator.serviceWorker.register("sw.js").catch(() => {});
  } catch {
    // Plain http and sandboxes have no service workers, and the page works without one.
  }
}

/** For a host page that sizes its frames to their content. */
function reportHeight() {
  const report = () => parent.postMessage({ pipsHeight: Math.ceil(document.body.getBoundingClientRect().height) }, "*");
  new ResizeObserver(report).observe(document.body);
}
