// Starts the page. It is a file because the content policy allows no inline script.

try {
  /** @type {{ default: () => Promise<unknown> }} */
  const page = await import(new URL("page.js", import.meta.url).href);
  await page.default();
  document.getElementById("splash")?.remove();
} catch (error) {
  document.getElementById("no-start")?.removeAttribute("hidden");
  throw error;
}
