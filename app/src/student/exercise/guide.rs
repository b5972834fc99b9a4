//! Leads through the first exercise: a guess, what the tutor says to it, and a better sentence.

use std::ops::RangeInclusive;

use leptos::prelude::*;
use nile_app::services::i18n::t;
use nile_app::widgets::controls::button;
use nile_app::widgets::notice::politely;
use nile_app::widgets::{group, live, paragraph, span, stack};

use super::session::Session;
use nile::tutor::judge::Standing;

/// The first step stands above the box. The others speak of the verdict, and scroll with it.
pub fn guide(session: Session, steps: RangeInclusive<u8>) -> AnyView {
    let step = Memo::new(move |_| match session.history.standing() {
        None => 1_u8,
        Some(Standing::Wrong | Standing::NoDifference) => 2,
        Some(Standing::Solved | Standing::SolvedWithHelp) => 3,
    });
    let advice = live(move || {
        let step = Some(step.get()).filter(|step| steps.contains(step))?;
        let guess = (step == 1).then(|| {
            let check = move || session.check_text(&t!("guide-guess"));
            group!("row"; button("chip", t!("guide-guess"), check))
        });
        let advice = stack![paragraph("", t!("guide", step = step)), guess];
        Some(group!("guide"; span("numeral", &format!("{step}/3")), advice))
    });
    politely(advice)
}
