//! An exercise as a link, an iframe and a tag, ready to paste.

use leptos::prelude::*;

use super::controls::{copy_button, read_only};
use super::{group, paragraph, qr, stack};
use crate::link::{Link, Screen};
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
    let field = read_only(name.clone(), text.clone());
    let copy = copy_button("quiet", t!("copy"), move || text.clone());
    let body = vec![
        group!("row apart"; paragraph("caption", name.clone()), copy),
        field,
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
    let settings = link.settings().iter().map(|(name, value)| (name.as_str(), value.as_str()));
    // A link may hold any name, and the page that takes the tag would run `onclick`.
    let settings = exercise.into_iter().chain(settings.filter(|(name, _)| Link::knows(name)));
    let attributes: String =
        settings.map(|(name, value)| format!(r#" {name}="{}""#, escape(value))).collect();
    let script = escape(&site_url("embed.js"));
    format!("<script src=\"{script}\" defer></script>\n<nile-exercise{attributes}></nile-exercise>")
}

fn escape(text: &str) -> String {
    text.replace('&', "&amp;").replace('"', "&quot;").replace('<', "&lt;").replace('\n', "&#10;")
}
