//! Files and the clipboard.

use gloo::timers::callback::Timeout;
use js_sys::{Array, Uint8Array};
use leptos::prelude::{document, window};
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::JsFuture;
use web_sys::{Blob, BlobPropertyBag, File, HtmlElement, Url};

/// Safari reads a download's address only after the click has returned.
const DOWNLOAD_LIFETIME_MS: u32 = 60_000;

pub fn download(name: &str, mime: &str, bytes: &[u8]) {
    let options = BlobPropertyBag::new();
    options.set_type(mime);
    let parts = Array::of1(&Uint8Array::from(bytes));
    _ = Blob::new_with_u8_array_sequence_and_options(&parts, &options).and_then(|blob| {
        let url = Url::create_object_url_with_blob(&blob)?;
        let link = document().create_element("a")?;
        link.set_attribute("href", &url)?;
        link.set_attribute("download", name)?;
        link.unchecked_into::<HtmlElement>().click();
        Timeout::new(DOWNLOAD_LIFETIME_MS, move || drop(Url::revoke_object_url(&url))).forget();
        Ok(())
    });
}

/// `None` if the browser cannot read it, as with a dropped folder. Of a file that is too large, it
/// reads just enough for it to be refused.
pub async fn read(file: &File) -> Option<Vec<u8>> {
    let start =
        file.slice_with_i32_and_i32(0, nile::tutor::course::MAX_FILE_BYTES as i32 + 1).ok()?;
    Some(Uint8Array::new(&JsFuture::from(start.array_buffer()).await.ok()?).to_vec())
}

/// Whether it worked. A frame or a page without HTTPS may have no clipboard.
pub async fn copy(text: &str) -> bool {
    let clipboard = window().navigator().clipboard();
    !clipboard.is_undefined() && JsFuture::from(clipboard.write_text(text)).await.is_ok()
}
