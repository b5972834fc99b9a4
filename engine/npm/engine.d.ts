// What wasm-bindgen makes of the engine. pack.js takes engine.js from the built site.

export default function init(options: { module_or_path: URL | Uint8Array }): Promise<unknown>;
export function answer(request: object, report: (progress: unknown) => void): unknown;
export function install_weights(file: Uint8Array): void;
