//! The settings screen: appearance, and the optional language model.

mod endpoint;
mod method;
mod preferences;

use leptos::prelude::*;

use crate::model::{Connection, ModelSettings};
use crate::services::i18n::t;
use crate::widgets::controls::{Binding, choice, fieldset};
use crate::widgets::{group, paragraph, section, title};
pub use preferences::Preferences;
use preferences::Theme;

pub fn screen(preferences: Preferences) -> AnyView {
    let theme =
        |theme, label| choice(Some("theme"), label, None, option(preferences.theme(), theme));
    let themes = vec![
        theme(Theme::System, t!("theme-system")),
        theme(Theme::Light, t!("theme-light")),
        theme(Theme::Dark, t!("theme-dark")),
    ];
    let connection = Connection::get();
    group!("stack loose";
        group!("stack"; title(t!("settings"), &t!("settings")), paragraph("aside", t!("settings-saved"))),
        fieldset(t!("theme"), themes),
        section(t!("model-heading"), group!("stack loose"; paragraph("", t!("model-intro")), endpoint::form(connection))),
    )
}

/// Binds a control to one of the model's settings.
fn setting<T: Clone + PartialEq + Send + Sync + 'static>(
    connection: Connection,
    field: fn(&mut ModelSettings) -> &mut T,
) -> Binding<T> {
    let value = Memo::new(move |_| field(&mut connection.settings.get()).clone());
    (
        value.into(),
        SignalSetter::map(move |new| connection.settings.update(|settings| *field(settings) = new)),
    )
}

/// Binds a radio button to one value of a binding.
fn option<T: Copy + PartialEq + Send + Sync + 'static>(
    (value, set): Binding<T>,
    own: T,
) -> Binding<bool> {
    (Signal::derive(move || value.get() == own), SignalSetter::map(move |_| set.set(own)))
}
