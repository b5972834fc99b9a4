//! A language that someone wrote in a classical notation of their choice, or saved as a file.

use nile::api::{Bytes, ImportRequest, LanguageInput, ShowRequest, Upload};
use nile::notation::Shown;

use crate::services::engine::{Fallible, ask};
use crate::services::i18n::lang;

#[derive(Clone)]
pub struct Written {
    pub language: LanguageInput,
    pub shown: Shown,
}

/// Only a table or another tool's format needs the heaviest engine.
pub async fn of_text(text: &str, alphabet: &str) -> Fallible<Written> {
    match LanguageInput::guess(text) {
        LanguageInput::File(text) => import(Upload::Text(text), alphabet).await,
        language => {
            let alphabet = Some(alphabet.into());
            let shown =
                ask(ShowRequest { alphabet, lang: lang(), language: language.clone() }).await?;
            Ok(Written { language, shown })
        }
    }
}

pub async fn of_file(bytes: Vec<u8>, alphabet: &str) -> Fallible<Written> {
    import(Upload::Bytes(Bytes(bytes)), alphabet).await
}

async fn import(file: Upload, alphabet: &str) -> Fallible<Written> {
    let request = ImportRequest { file, alphabet: Some(alphabet.into()), kind: None, lang: lang() };
    let first = ask(request).await?.readings.swap_remove(0);
    Ok(Written { language: first.language, shown: Shown { notes: first.notes, ..first.shown } })
}
