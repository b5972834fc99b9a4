//! A QR code that takes a room to an address.

use leptos::prelude::*;
use qrcodegen::{QrCode, QrCodeEcc};
use web_sys::Url;

use super::notice::fault;
use super::paragraph;
use crate::services::i18n::t;

/// Scanners need this many blank modules around the code.
const QUIET_ZONE: i32 = 4;

/// Black on white in either theme, since not every scanner reads the reverse.
pub fn qr(url: &str) -> AnyView {
    let Ok(code) = QrCode::encode_text(url, QrCodeEcc::Low) else {
        return fault(t!("qr-too-long"));
    };
    let modules = (0..code.size()).flat_map(|y| (0..code.size()).map(move |x| (x, y)));
    let path: String = modules
        .filter(|&(x, y)| code.get_module(x, y))
        .map(|(x, y)| format!("M{} {}h1v1h-1z", x + QUIET_ZONE, y + QUIET_ZONE))
        .collect();
    let side = code.size() + 2 * QUIET_ZONE;
    view! {
        <svg class="qr" viewBox=format!("0 0 {side} {side}") role="img" aria-label=t!("qr") shape-rendering="crispEdges">
            <rect width="100%" height="100%" fill="#fff" />
            <path d=path fill="#000" />
        </svg>
    }
    .into_any()
}

/// A warning, where other devices cannot open the address, or only some can.
pub fn reach(url: &str) -> Option<AnyView> {
    let host = Url::new(url).ok()?.hostname();
    let numbers: Vec<u8> =
        host.split('.').map(str::parse).collect::<Result<_, _>>().unwrap_or_default();
    let ending = host.rsplit('.').next()?;
    let message = match (numbers.as_slice(), ending) {
        ([0 | 127, ..], _) | (_, "" | "localhost" | "[::1]") => t!("address-local"),
        ([10, ..] | [172, 16..=31, ..] | [192, 168, ..] | [169, 254, ..], _) | (_, "local") => {
            t!("address-private")
        }
        _ => return None,
    };
    Some(paragraph("caution", message))
}
