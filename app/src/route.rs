//! Which screen the address's fragment names.

use leptos::prelude::*;

#[derive(Clone, Debug, PartialEq)]
pub enum Route {
    /// Without an id, the one that was open last.
    Exercise(Option<String>),
    Workbench,
    Settings,
}

impl Route {
    /// Follows the address bar.
    pub fn current() -> Memo<Self> {
        let read = || window().location().hash().unwrap_or_default();
        let fragment = RwSignal::new(read());
        window_event_listener(leptos::ev::hashchange, move |_| fragment.set(read()));
        Memo::new(move |_| Self::parse(&fragment.read()))
    }

    fn parse(fragment: &str) -> Self {
        match fragment {
            "#workbench" => Self::Workbench,
            "#settings" => Self::Settings,
            _ => Self::Exercise(fragment.strip_prefix("#exercise/").map(|id| {
                js_sys::decode_uri_component(id).map_or_else(|_| id.into(), String::from)
            })),
        }
    }

    pub fn href(&self) -> String {
        match self {
            Self::Exercise(None) => "#exercise".into(),
            Self::Exercise(Some(id)) => format!("#exercise/{}", js_sys::encode_uri_component(id)),
            Self::Workbench => "#workbench".into(),
            Self::Settings => "#settings".into(),
        }
    }
}
