//! The settings screen: appearance, and the optional language model.

mod endpoint;
mod method;

use leptos::prelude::*;
use nile::lang::Lang;
use serde::{Deserialize, Serialize};

use crate::model::{Connection, ModelSettings};
use crate::services::i18n::t;
use crate::services::storage;
use crate::widgets::controls::{Binding, bind, choice, fieldset};
use crate::widgets::{group, paragraph, section, title};

#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Theme {
    #[default]
    System,
    Light,
    Dark,
}

#[derive(Clone, Copy)]
pub struct Preferences {
    pub lang: RwSignal<Lang>,
    theme: RwSignal<Theme>,
}

impl Preferences {
    pub fn load() -> Self {
        let prefers_german =
            || window().navigator().language().is_some_and(|tag| tag.starts_with("de"));
        let lang =
            storage::signal("lang".into(), || if prefers_german() { Lang::De } else { Lang::En });
        let theme = storage::signal("theme".into(), Theme::default);
        Effect::new(move || {
            let name = ["system", "light", "dark"][theme.get() as usize];
            _ = document().document_element().map(|root| root.set_attribute("data-theme", name));
        });
        Self { lang, theme }
    }
}

pub fn screen(preferences: Preferences) -> AnyView {
    let theme =
        |theme, label| choice(Some("theme"), label, None, option(bind(preferences.theme), theme));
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
