//! Files on their way in and out.

use base64::prelude::{BASE64_STANDARD, Engine};
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use super::{ApiError, ErrorKind};
use crate::base::locale::Lang;
use crate::base::text::encoding;
use crate::tutor::course::{CourseError, MAX_FILE_BYTES};

/// What was typed or pasted, or a file as it was saved.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Upload {
    Text(String),
    Bytes(Bytes),
}

/// Base64 in a request or a response.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Bytes(pub Vec<u8>);

impl Upload {
    pub(super) fn bytes(&self) -> &[u8] {
        match self {
            Self::Text(text) => text.as_bytes(),
            Self::Bytes(Bytes(bytes)) => bytes,
        }
    }

    pub(super) fn text(&self, lang: Lang) -> Result<String, ApiError> {
        if self.bytes().len() > MAX_FILE_BYTES {
            return Err(ApiError::of(ErrorKind::Limit, &CourseError::TooLarge, lang));
        }
        Ok(encoding::decode(self.bytes()))
    }
}

impl Default for Upload {
    fn default() -> Self {
        Self::Text(String::new())
    }
}

impl Serialize for Bytes {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&BASE64_STANDARD.encode(&self.0))
    }
}

impl<'de> Deserialize<'de> for Bytes {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let text = String::deserialize(deserializer)?;
        BASE64_STANDARD.decode(text).map(Self).map_err(de::Error::custom)
    }
}
