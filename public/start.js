// Starts a page. It is a file because the content policy allows no inline script, and no module
// because a sandbox without an origin would refuse that before it could offer a way out.

(async () => {
  const script = /** @type {HTMLScriptElement} */ (document.currentScript);
  const isFramed = parent !== window;

  /** Offline use is prepared only once the page is usable, so that it takes no bandwidth from that. */
  async function prepareOfflineUse() {
    const isUsable = () => document.querySelector("html:not([data-preparing]) h1");
    while (!isUsable()) await new Promise((wake) => setTimeout(wake, 1000));
    const { installing, waiting, active } =
      await navigator.serviceWorker.register("service-worker.js");
    (installing ?? waiting ?? active)?.postMessage(script.dataset.page);
  }

  function reportSize() {
    // A frame that shrank while it loads would make its host page jump.
    if (!document.querySelector("h1")) return;
    const height = Math.ceil(document.body.getBoundingClientRect().height);
    parent.postMessage({ type: "nile-size", height }, "*");
  }

  try {
    if (origin === "null") throw new Error("Without an origin, a page can start no worker.");
    /** @type {typeof import("./wasm.js")} */
    const { startWasm } = await import(new URL("wasm.js", script.src).href);
    await startWasm(script.dataset.page ?? "");
    document.getElementById("splash")?.remove();
  } catch (error) {
    console.error(error);
    const link = /** @type {HTMLAnchorElement} */ (document.querySelector("#own-tab a"));
    link.href = location.href.replace(/&embed(=\w*)?(?=&|$)/, "");
    const note = location.protocol === "file:" ? "no-server" : isFramed ? "own-tab" : "no-start";
    document.getElementById(note)?.removeAttribute("hidden");
    return;
  }
  if (isFramed) new ResizeObserver(reportSize).observe(document.body);
  // Without HTTPS or storage there is no service worker, and the tutor works all the same.
  else prepareOfflineUse().catch(() => {});
})();
