//! A language model's reading, which the student approves or corrects before any verdict.

use leptos::prelude::*;
use nile::api::{Mode, ModelReading};
use nile::sentences::Reading;
use nile::sentences::model::{Claim, Objection};
use nile::tutor::judge::How;

use super::builder;
use super::session::{Inquiry, Session};
use super::understood::Understood;
use nile_app::link::{Link, Screen};
use nile_app::model::ModelUse;
use nile_app::services::i18n::t;
use nile_app::widgets::controls::{bind, button, input, labelled, link};
use nile_app::widgets::linked::parts;
use nile_app::widgets::notice::{Tone, announced, fault, notice};
use nile_app::widgets::text::samples;
use nile_app::widgets::{div, focus, group, live, paragraph, stack};

pub fn consent(session: Session, inquiry: &Inquiry) -> AnyView {
    let (connection, again) = (session.connection, inquiry.clone());
    let send = move || {
        connection.agree();
        session.ask_model(again.clone());
    };
    let model = connection.settings.read().endpoint.model.clone();
    let body = vec![
        paragraph("", t!("consent", host = connection.host(), model = model)),
        group!("row actions"; button("primary", t!("consent-send", host = connection.host()), send), offline(session, inquiry)),
    ];
    notice(Tone::Question, t!("consent-title"), body)
}

fn offline(session: Session, inquiry: &Inquiry) -> AnyView {
    let text = inquiry.text.clone();
    button("quiet", t!("without-model"), move || session.check_offline(text.clone(), Vec::new()))
}

pub fn no_reading(session: Session, inquiry: &Inquiry, title: String, message: &str) -> AnyView {
    let again = inquiry.clone();
    let ways_out = group!("row links";
        button("quiet", t!("try-again"), move || session.ask_model(again.clone())),
        offline(session, inquiry),
        button("quiet", t!("build-instead"), move || builder::open(session)),
        (!Link::current().has("embed")).then(|| link("aside", t!("settings"), Link::beside(Screen::Settings).href())),
    );
    notice(Tone::Plain, title, vec![paragraph("", message.to_owned()), ways_out])
}

pub fn confirmation(
    session: Session,
    inquiry: &Inquiry,
    readings: &[ModelReading],
    model: &ModelUse,
) -> AnyView {
    let proposal = |reading: &ModelReading| {
        let understood = Understood {
            text: inquiry.text.clone(),
            readings: vec![Reading::bare(reading.nile.clone())],
            how: How::Model,
            model: Some(model.clone()),
            ..Understood::default()
        };
        let assumed = |text: &String| paragraph("aside", t!("assumed", assumption = text.clone()));
        group!("stack proposal";
            paragraph("read-back", reading.sentence.clone()),
            parts(reading.parts.iter().map(|part| (part.text.clone(), part.nile.clone())).collect()),
            samples(&reading.members, &reading.non_members),
            div("stack tight", reading.assumptions.iter().map(assumed).collect()),
            group!("row"; button("primary", t!("approve"), move || session.proceed(understood.clone()))),
        )
    };
    let refused: Vec<_> = readings.iter().map(|reading| reading.nile.clone()).collect();
    let (inquiry_to_correct, objecting) = (inquiry.clone(), RwSignal::new(false));
    let object = move || {
        objecting.set(true);
        focus("correction");
    };
    let objection = live(move || {
        Some(match objecting.get() {
            true => {
                group!("panel"; correction(session, inquiry_to_correct.clone(), refused.clone()))
            }
            false => group!("row"; button("quiet", t!("not-meant"), object)),
        })
    });
    let mut body: Vec<_> = readings.iter().map(proposal).collect();
    body.extend([objection, cost(model)]);
    notice(Tone::Question, t!("confirm", count = readings.len()), body)
}

/// Takes a remark, or a word that is in or out, and asks the model again.
pub fn correction(session: Session, inquiry: Inquiry, refused: Vec<String>) -> AnyView {
    let (remark, word) = (RwSignal::new(String::new()), RwSignal::new(String::new()));
    let foreign = RwSignal::new(None);
    let asked = StoredValue::new((inquiry, refused));
    let send = move |member: Option<bool>| {
        let symbols = member.map(|_| word.get().replace([' ', 'ε'], "")).unwrap_or_default();
        foreign.set(symbols.chars().find(|&symbol| !session.exercise().alphabet.contains(symbol)));
        if foreign.get().is_some() {
            return;
        }
        let text = Some(remark.get().trim().to_owned()).filter(|text| !text.is_empty());
        let word = member.map(|member| Claim { word: symbols, member });
        let (mut inquiry, refused) = asked.get_value();
        let objection = |nile| Objection { nile, text: text.clone(), word: word.clone() };
        inquiry.corrections.extend(refused.into_iter().map(objection));
        session.ask_model(Inquiry { mode: Mode::ModelFirst, ..inquiry });
    };
    let submit = move |event: leptos::ev::SubmitEvent| {
        event.prevent_default();
        send(None);
    };
    let field = input("correction", "text", "", bind(remark));
    let in_words = view! {
        <form class="row fill" on:submit=submit>{field}<button>{t!("correction-send")}</button></form>
    }
    .into_any();
    let by_word = group!("row fill";
        input("claimed-word", "text", "spelled", bind(word)),
        button("", t!("claim-in"), move || send(Some(true))),
        button("", t!("claim-out"), move || send(Some(false))),
    );
    let problem =
        live(move || Some(fault(t!("claim-foreign", symbol = foreign.get()?.to_string()))));
    stack![
        labelled("correction", t!("correction"), in_words),
        labelled("claimed-word", t!("claim"), by_word),
        announced(problem)
    ]
}

pub fn cost(model: &ModelUse) -> AnyView {
    let name = model.name.clone();
    let cost = match model.usage {
        Some(usage) => t!(
            "cost",
            model = name,
            requests = usage.requests,
            input = usage.input_tokens,
            output = usage.output_tokens
        ),
        None => t!("cost-cached", model = name),
    };
    let lines = [cost].into_iter().chain(model.warnings.iter().cloned());
    div("stack tight", lines.map(|line| paragraph("aside", line)).collect())
}
