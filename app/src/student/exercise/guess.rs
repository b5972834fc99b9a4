//! "Do you mean …?": one guess at a time, with words in and out. Only a yes leads to a verdict.

use leptos::prelude::*;
use nile::sentences::Decline;
use nile::tutor::judge::How;
use nile_app::services::i18n::t;
use nile_app::widgets::controls::button;
use nile_app::widgets::notice::{Tone, notice, politely};
use nile_app::widgets::text::{read_back, samples};
use nile_app::widgets::{focus, group, live, paragraph, span};

use super::session::{Guess, Session};
use super::understood::Understood;

pub fn guessing(
    session: Session,
    understood: &Understood,
    guesses: &[Guess],
    decline: &Decline,
) -> AnyView {
    let (understood, guesses, decline) = (understood.clone(), guesses.to_vec(), decline.clone());
    let place = RwSignal::new(0);
    let guess = live(move || {
        let (own, count) = (place.get(), guesses.len());
        let (reading, in_words) = guesses.get(own)?;
        let confirmed = understood.choosing(vec![reading.clone()], How::Guess);
        let (text, decline) = (understood.text.clone(), decline.clone());
        let reject = move || match own + 1 < count {
            true => {
                place.set(own + 1);
                focus("guess");
            }
            false => session.reject_guesses(text.clone(), decline.clone()),
        };
        let body = vec![
            read_back(&in_words.read_back),
            samples(&in_words.members, &in_words.non_members),
            group!("row actions";
                button("primary", t!("approve"), move || session.proceed(confirmed.clone())),
                button("", t!("no"), reject),
                (count > 1).then(|| span("aside", &t!("guess-count", place = own + 1, count = count))),
            ),
        ];
        Some(view! { <div id="guess" class="stack proposal" tabindex="-1">{body}</div> }.into_any())
    });
    notice(
        Tone::Question,
        t!("guess-title"),
        vec![politely(guess), paragraph("aside", t!("guess-why"))],
    )
}
