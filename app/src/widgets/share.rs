//! An exercise as a link, an iframe and a tag, ready to paste.

use leptos::prelude::*;

use super::controls::copy_button;
use super::{group, paragraph, qr, stack};
use crate::link::{Link, NOTATIONS, OF_COURSE, Screen};
use crate::services::i18n::t;
use crate::services::site_url;

/// A plain iframe cannot size itself. This holds an automaton and a verdict.
const IFRAME_HEIGHT: u32 = 800;

pub fn share(link: &Link) -> AnyView {
    let link = link.clone().without(&["embed", "preview"]);
    let url = link.url();
    stack![
        snippet(t!("share-link"), t!("share-link-help"), url.clone()),
        snippet(t!("share-tag"), t!("share-tag-help"), tag(&link)),
        snippet(t!("share-iframe"), t!("share-iframe-help"), iframe(link)),
        qr::reach(&url),
    ]
}

fn snippet(name: String, help: String, text: String) -> AnyView {
    let field = view! { <textarea class="mono" readonly rows="2" aria-label=name.clone()>{text.clone()}</textarea> };
    let copy = copy_button("quiet", t!("copy"), move || text.clone());
    let body = vec![
        group!("row apart"; paragraph("caption", name.clone()), copy),
        field.into_any(),
        paragraph("aside", help),
    ];
    view! { <div class="stack tight snippet" role="group" aria-label=name>{body}</div> }.into_any()
}

fn iframe(link: Link) -> String {
    let (src, title) = (escape(&link.with("embed", "").url()), escape(&t!("frame-title")));
    format!(
        r#"<iframe src="{src}" title="{title}" width="100%" height="{IFRAME_HEIGHT}" loading="lazy" style="border:0"></iframe>"#
    )
}

fn tag(link: &Link) -> String {
    let exercise = match &link.screen {
        Screen::Exercise(Some(id)) => Some(("exercise", id.as_str())),
        _ => None,
    };
    let names = NOTATIONS.into_iter().chain(OF_COURSE).chain(["hints", "lang", "theme"]);
    let settings =
        exercise.into_iter().chain(names.filter_map(|name| Some((name, link.get(name)?))));
    let attributes: String =
        settings.map(|(name, value)| format!(r#" {name}="{}""#, escape(value))).collect();
    let script = escape(&site_url("embed.js"));
    format!("<script src=\"{script}\" defer></script>\n<nile-exercise{attributes}></nile-exercise>")
}

fn escape(text: &str) -> String {
    text.replace('&', "&amp;").replace('"', "&quot;").replace('<', "&lt;").replace('\n', "&#10;")
}
