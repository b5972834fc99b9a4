//! The human languages that the tutor speaks.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Lang {
    #[default]
    En,
    De,
}

impl Lang {
    pub fn pick<T>(self, en: T, de: T) -> T {
        match self {
            Lang::En => en,
            Lang::De => de,
        }
    }
}

/// Errors and findings are data. This puts them into words.
pub trait Message {
    fn message(&self, lang: Lang) -> String;
}

/// `say!(lang, "{n} words", "{n} Wörter")` formats only the text in that language.
#[macro_export]
macro_rules! say {
    ($lang:expr, $en:literal, $de:literal $(, $argument:expr)* $(,)?) => {
        match $lang {
            $crate::base::locale::Lang::En => format!($en $(, $argument)*),
            $crate::base::locale::Lang::De => format!($de $(, $argument)*),
        }
    };
}
