//! The page's own texts, from the Fluent files in `app/locales`.
//!
//! They are plain strings: when the language changes, the shell draws the screen afresh.

use std::cell::{Cell, RefCell};

use fluent_bundle::{FluentArgs, FluentBundle, FluentResource, FluentValue};
use nile::base::locale::Lang;

type Bundle = FluentBundle<FluentResource>;

thread_local! {
    static LANG: Cell<Lang> = Cell::default();
    static ENGLISH: RefCell<Bundle> = bundle(Lang::En, include_str!("../../locales/en.ftl")).into();
    static GERMAN: RefCell<Bundle> = bundle(Lang::De, include_str!("../../locales/de.ftl")).into();
}

fn bundle(lang: Lang, source: &str) -> Bundle {
    let mut bundle = FluentBundle::new(code(lang).parse().into_iter().collect());
    bundle.set_use_isolating(false);
    add(&mut bundle, source);
    bundle
}

fn add(bundle: &mut Bundle, source: &str) {
    let resource = FluentResource::try_new(source.into()).unwrap_or_else(|(sound, _)| sound);
    bundle.add_resource_overriding(resource);
}

/// Adds the texts that only one page has.
pub fn add_texts(english: &str, german: &str) {
    ENGLISH.with_borrow_mut(|bundle| add(bundle, english));
    GERMAN.with_borrow_mut(|bundle| add(bundle, german));
}

pub fn code(lang: Lang) -> &'static str {
    lang.pick("en", "de")
}

pub fn lang() -> Lang {
    LANG.get()
}

pub fn set_lang(lang: Lang) {
    LANG.set(lang);
}

/// `t!("key")`, or `t!("key", count = 3)`.
#[macro_export]
macro_rules! t {
    ($key:expr $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::services::i18n::text($key, vec![$((stringify!($name), $value.into())),*])
    };
}
pub use t;

pub fn text(key: &str, arguments: Vec<(&'static str, FluentValue)>) -> String {
    let arguments = FluentArgs::from_iter(arguments);
    lang().pick(&ENGLISH, &GERMAN).with_borrow(|bundle| {
        match bundle.get_message(key).and_then(|m| m.value()) {
            Some(pattern) => {
                bundle.format_pattern(pattern, Some(&arguments), &mut Vec::new()).into()
            }
            None => key.into(),
        }
    })
}
