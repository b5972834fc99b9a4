//! Text as other programs write it.

pub mod encoding;
pub(crate) mod html;
pub(crate) mod latex;
pub(crate) mod scripts;

/// FNV-1a, because the standard library's hash may change with its version.
pub fn fingerprint(text: &str) -> u32 {
    let mix = |hash: u32, byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193);
    text.bytes().fold(0x811c_9dc5, mix)
}
