//! The engine of the Nile tutor. It is pure: no browser, no I/O and no clock, so a verdict is the
//! same on every device. [`api::answer`] is the way in, and all that later versions promise to keep.
//!
//! ```
//! let request = r#"{"op":"members","language":{"regex":"a*b"},"max_len":2}"#;
//! let response = nile::api::answer(request, &mut |_| {});
//! assert!(response.contains(r#""words":["b","ab"]"#));
//! ```

#![forbid(unsafe_code)]

pub mod api;

// Public for the app and the command line only.
#[doc(hidden)]
pub mod base;
#[doc(hidden)]
pub mod language;
#[doc(hidden)]
pub mod notation;
#[doc(hidden)]
pub mod sentences;
#[doc(hidden)]
pub mod solve;
#[doc(hidden)]
pub mod teaching;
#[doc(hidden)]
pub mod tutor;
