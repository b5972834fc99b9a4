//! "I read this as": the sentence read back, its Nile, what was assumed, and the ways to object.

use leptos::prelude::*;
use nile::api::Mode;
use nile::sentences::{Assumption, Correction, Reading};
use nile::tutor::judge::{How, Objection};

use super::session::{Inquiry, Session};
use super::understood::{self, ReadBack, Understood};
use super::{builder, by_model};
use nile_app::services::i18n::t;
use nile_app::services::job::Job;
use nile_app::widgets::controls::button;
use nile_app::widgets::linked::linked;
use nile_app::widgets::text::{self, excerpt};
use nile_app::widgets::{div, focus, group, live, paragraph, span};

pub fn reading(session: Session, read_back: &ReadBack) -> AnyView {
    let ReadBack { understood, sentence, formula } = read_back;
    let reading = understood.reading();
    let correction = |Correction { span, word }: &Correction| {
        paragraph(
            "aside",
            t!("corrected", typed = excerpt(&understood.text, *span), word = word.clone()),
        )
    };
    let mut notes: Vec<_> = understood.corrections.iter().map(correction).collect();
    notes.extend(reading.assumptions.iter().map(|own| assumption(session, understood, own)));
    notes.extend(understood.is_stale.then(|| paragraph("aside", t!("stale-reading"))));
    notes.extend(understood.model.as_ref().map(by_model::cost));
    group!("stack reading";
        group!("stack tight"; paragraph("caption", t!("read-as")), text::read_back(sentence)),
        linked(&understood.text, &reading.links, formula),
        group!("stack tight"; notes, not_meant(session, understood)),
    )
}

fn assumption(session: Session, understood: &Understood, assumption: &Assumption) -> AnyView {
    // A second reading has assumptions turned round that nobody flipped.
    let flipped = understood.reading().assumptions.iter().filter(|own| own.flipped);
    let (text, mut flips) =
        (understood.text.clone(), Vec::from_iter(flipped.map(|own| own.id.clone())));
    flips.retain(|id| *id != assumption.id);
    if !assumption.flipped {
        flips.push(assumption.id.clone());
    }
    let flip = move || session.check_offline(text.clone(), flips.clone());
    let label = vec![
        span("", &t!("flip")),
        span("unseen", &t!("flip-to", other = assumption.other.clone())),
    ];
    let assumed = t!("assumed", assumption = assumption.text.clone()) + " ";
    paragraph("aside", vec![assumed.into_any(), button("quiet", label, flip)])
}

fn not_meant(session: Session, understood: &Understood) -> AnyView {
    let understood = understood.clone();
    let is_open = RwSignal::new(false);
    let object = move || {
        session.object(Objection::NotMeant);
        is_open.set(true);
        focus("ways-out");
    };
    live(move || {
        Some(match is_open.get() {
            false => group!("row"; button("quiet", t!("not-meant"), object)),
            true => untrack(|| ways_out(session, &understood)),
        })
    })
}

fn ways_out(session: Session, understood: &Understood) -> AnyView {
    let all: Vec<_> = understood.readings.iter().chain(&understood.rejected).collect();
    let others: Vec<_> =
        all[1..].iter().map(|other| other_reading(session, understood, other)).collect();
    let others = (!others.is_empty()).then(|| group!("stack tight"; paragraph("aside", t!("other-readings")), div("row suggestions", others)));
    let by_model = session.connection.mode().map(|_| {
        let inquiry = Inquiry {
            text: understood.text.clone(),
            mode: Mode::ModelFirst,
            corrections: Vec::new(),
        };
        by_model::correction(session, inquiry, vec![understood.reading().nile.clone()])
    });
    let reword = group!("row links";
        button("quiet", t!("reword"), || focus("description")),
        button("quiet", t!("build-instead"), move || builder::open(session)),
    );
    let body = vec![
        paragraph("aside", t!("not-meant-saved")),
        others.into_any(),
        by_model.into_any(),
        reword,
    ];
    view! { <div id="ways-out" class="stack panel" tabindex="-1">{body}</div> }.into_any()
}

fn other_reading(session: Session, understood: &Understood, other: &Reading) -> AnyView {
    let chosen = understood.choosing(vec![other.clone()], How::Pick);
    let nile = other.nile.clone();
    let sentence = Job::new().follow(move || {
        let (exercise, nile) = (session.exercise(), nile.clone());
        async move { Some(understood::read_out(&exercise, &nile, false).await.ok()?.read_back) }
    });
    live(move || {
        let chosen = chosen.clone();
        Some(button("chip", sentence.read().as_ref()?.to_string(), move || {
            session.proceed(chosen.clone())
        }))
    })
}
