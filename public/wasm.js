// The build packs its large files with gzip, since many hosts compress nothing.

/**
 * One of the build's packed files, unpacked.
 * @param {string} name
 */
export async function unpacked(name) {
  // Not `.gz`, which some hosts would unpack on the way and others not.
  const response = await fetch(new URL(`${name}.packed`, import.meta.url));
  if (!response.ok || !response.body) throw new Error(`${response.url}: HTTP ${response.status}`);
  const body = response.body.pipeThrough(new DecompressionStream("gzip"));
  return new Response(body, { headers: { "content-type": "application/wasm" } });
}

/**
 * Loads and starts one of the build's binaries.
 * @param {string} name
 */
export async function startWasm(name) {
  const script = new URL(`${name}.js`, import.meta.url).href;
  const [wasm, binding] = await Promise.all([unpacked(`${name}.wasm`), import(script)]);
  await binding.default({ module_or_path: wasm });
  return binding;
}
