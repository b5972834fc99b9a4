// Text as a link holds it: UTF-8, deflated, in base64url.

/** @param {string} text */
export async function pack(text) {
  const stream = new Blob([text]).stream().pipeThrough(new CompressionStream("deflate-raw"));
  const bytes = new Uint8Array(await new Response(stream).arrayBuffer());
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  return base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

/** Deflate grows at most about a thousandfold, so a slice of this size never overshoots by much. */
const SLICE_BYTES = 1024;

/**
 * Gives `null` as soon as the text outgrows `mostBytes`, and throws if `packed` is damaged.
 * @param {string} packed
 * @param {number} mostBytes
 */
export async function unpack(packed, mostBytes) {
  const binary = atob(packed.replaceAll("-", "+").replaceAll("_", "/"));
  let taken = 0;
  const slices = new ReadableStream({
    pull(stream) {
      const slice = binary.slice(taken, taken + SLICE_BYTES);
      taken += SLICE_BYTES;
      if (slice) stream.enqueue(Uint8Array.from(slice, (char) => char.charCodeAt(0)));
      else stream.close();
    },
  });
  const reader = slices.pipeThrough(new DecompressionStream("deflate-raw")).getReader();
  const chunks = [];
  for (let bytes = 0; bytes <= mostBytes; ) {
    const { done, value } = await reader.read();
    if (done) return new Blob(chunks).text();
    chunks.push(value);
    bytes += value.length;
  }
  await reader.cancel();
  return null;
}
