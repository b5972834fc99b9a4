//! A language that someone wrote in a classical notation of their choice, or saved as a file.

use nile::api::{Bytes, ImportRequest, LanguageInput, Upload};
use nile::notation::Shown;

use crate::services::engine::{Fallible, ask};
use crate::services::i18n::lang;

#[derive(Clone)]
pub struct Written {
    pub language: LanguageInput,
    pub shown: Shown,
}

pub async fn of_text(text: &str, alphabet: &str) -> Fallible<Written> {
    import(Upload::Text(text.into()), alphabet).await
}

pub async fn of_file(bytes: Vec<u8>, alphabet: &str) -> Fallible<Written> {
    import(Upload::Bytes(Bytes(bytes)), alphabet).await
}

async fn import(file: Upload, alphabet: &str) -> Fallible<Written> {
    let request = ImportRequest { file, alphabet: Some(alphabet.into()), kind: None, lang: lang() };
    let first = ask(request).await?.readings.swap_remove(0);
    Ok(Written { language: first.language, shown: Shown { notes: first.notes, ..first.shown } })
}
