// The build packs each wasm file with xz. That is a fifth less than a host's gzip, and a third of
// what a host sends that compresses nothing.

/**
 * Loads and starts one of the build's binaries.
 * @param {string} name
 */
export async function startWasm(name) {
  /** @param {string} file */
  const beside = (file) => new URL(file, import.meta.url).href;
  const [packed, binding, { XzReadableStream }] = await Promise.all([
    fetch(beside(`${name}.wasm.xz`)),
    import(beside(`${name}.js`)),
    import(beside("xz.js")),
  ]);
  if (!packed.ok) throw new Error(`${packed.url}: HTTP ${packed.status}`);
  const headers = { "content-type": "application/wasm" };
  const wasm = new Response(new XzReadableStream(packed.body), { headers });
  await binding.default({ module_or_path: wasm });
  return binding;
}
