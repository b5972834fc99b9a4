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

mod arithmetic;
mod automata;
mod discover;
mod edit;
mod export;
mod html;
mod import;
mod latex;
mod practice;
mod rank;
mod screen;
mod semantics;
mod sheet;

// Public for the app and the command line only.
#[doc(hidden)]
pub mod alphabet;
#[doc(hidden)]
pub mod budget;
#[doc(hidden)]
pub mod class;
#[doc(hidden)]
pub mod course;
#[doc(hidden)]
pub mod decide;
#[doc(hidden)]
pub mod describe;
#[doc(hidden)]
pub mod draft;
#[doc(hidden)]
pub mod encoding;
#[doc(hidden)]
pub mod explain;
#[doc(hidden)]
pub mod lang;
#[doc(hidden)]
pub mod notation;
#[doc(hidden)]
pub mod syntax;
#[doc(hidden)]
pub mod translate;
