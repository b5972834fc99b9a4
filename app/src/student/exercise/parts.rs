//! A sentence that was not understood as a whole, in parts. The student rewords only the rest.

use leptos::prelude::*;
use nile::sentences::{Part, PartKind};
use nile_app::services::i18n::t;
use nile_app::widgets::controls::{bind, button, input, labelled};
use nile_app::widgets::{div, group, paragraph, stack};

use super::session::Session;

/// A text with more unread parts is better written anew.
const FIELDS: [&str; 4] = ["part-1", "part-2", "part-3", "part-4"];

pub fn parts(session: Session, parts: &[Part]) -> Option<AnyView> {
    let unread = parts.iter().filter(|part| matches!(part.kind, PartKind::Unread(_))).count();
    if !(1..=FIELDS.len()).contains(&unread) {
        return None;
    }
    let texts = Vec::from_iter(parts.iter().map(|part| RwSignal::new(part.text.trim().to_owned())));
    let mut fields = FIELDS.into_iter();
    let row = |(part, &text): (&Part, &RwSignal<String>)| match &part.kind {
        PartKind::Joint => None,
        PartKind::Understood(in_words) => Some(group!("stack tight understood";
            paragraph("quoted", part.text.clone()),
            paragraph("aside", t!("part-understood", reading = in_words.clone())),
        )),
        PartKind::Unread(suggestions) => {
            let id = fields.next()?;
            let pick = |own: &String| {
                let own = own.clone();
                button("chip", own.clone(), move || text.set(own.trim_end_matches('.').into()))
            };
            Some(group!("stack tight";
                labelled(id, t!("part-reword"), input(id, "text", "", bind(text))),
                paragraph("aside", t!("suggestions")),
                div("row suggestions", suggestions.iter().map(pick).collect()),
            ))
        }
    };
    let rows = div("stack", parts.iter().zip(&texts).filter_map(row).collect());
    let check = move |event: leptos::ev::SubmitEvent| {
        event.prevent_default();
        let whole = Vec::from_iter(texts.iter().map(|text| text.get_untracked())).join(" ");
        session.check_text(&whole.replace(" ,", ",").replace(" .", "."));
    };
    let body = stack![
        paragraph("", t!("parts-intro")),
        rows,
        group!("row"; view! { <button class="primary">{t!("parts-check")}</button> })
    ];
    Some(view! { <form on:submit=check>{body}</form> }.into_any())
}
