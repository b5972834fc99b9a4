//! Tries any word against the exercise, and against the student's own description.

use leptos::prelude::*;
use nile::notation::Trace;

use super::session::Session;
use super::understood;
use nile_app::services::engine::Fallible;
use nile_app::services::i18n::t;
use nile_app::services::job::Job;
use nile_app::services::random_below;
use nile_app::widgets::controls::{bind, button, input};
use nile_app::widgets::notice::{Tone, announced, busy, fault, icon};
use nile_app::widgets::trace::trace;
use nile_app::widgets::{div, group, live, paragraph, section, span, stack};

const LONGEST_RANDOM_WORD: u32 = 7;

struct Trial {
    word: String,
    in_language: bool,
    /// With whether it accepts.
    trace: Option<(Trace, bool)>,
    /// For each reading of the description.
    fits: Vec<bool>,
}

pub fn try_word(session: Session) -> AnyView {
    let typed = session.tried_word;
    let job = Job::new();
    let trial = job.follow(move || {
        let word = typed.get();
        if !word.is_empty() {
            session.draft.track();
            session.outcome.track();
        }
        async move { if word.is_empty() { None } else { Some(test(session, word).await) } }
    });
    let result = live(move || match trial.read().as_ref()? {
        Ok(trial) => Some(memberships(trial)),
        Err(failure) => Some(fault(failure.message())),
    });
    let why = live(move || {
        let trial = trial.read();
        let trial = trial.as_ref()?.as_ref().ok()?;
        let (own, accepts) = trial.trace.as_ref()?;
        Some(trace(own, &trial.word, *accepts))
    });
    let field = group!("narrow";
        view! { <label class="unseen" for="word">{t!("word")}</label> },
        input("word", "text", "spelled", bind(typed)),
    );
    let entry = group!("row"; field, keys(session), busy(job, None, move || trial.set(None)));
    section(t!("try-a-word"), stack![entry, announced(result), why])
}

fn keys(session: Session) -> AnyView {
    let typed = session.tried_word;
    let symbols: Vec<char> = session.exercise().alphabet.chars().collect();
    let key = |&symbol: &char| {
        button("chip", span("math", &symbol.to_string()), move || {
            typed
                .update(|word| if word == "ε" { *word = symbol.into() } else { word.push(symbol) });
        })
    };
    let mut keys: Vec<_> = symbols.iter().map(key).collect();
    let empty = vec![span("", "ε"), span("unseen", &t!("empty-word"))];
    keys.push(button("chip", empty, move || typed.set("ε".into())));
    keys.push(button("quiet spaced", t!("random-word"), move || {
        let symbol = |_| symbols[random_below(symbols.len() as u32) as usize];
        typed.set((0..=random_below(LONGEST_RANDOM_WORD)).map(symbol).collect());
    }));
    div("row", keys)
}

async fn test(session: Session, typed: String) -> Fallible<Trial> {
    let exercise = session.exercise();
    let run = understood::run(&exercise, exercise.runnable(), &typed).await?;
    let (in_language, mut traced, mut fits) = (run.accepted, Some(run), Vec::new());
    // The solution's run would give it away, so a converse exercise shows that of the answer.
    traced.take_if(|_| exercise.converse);
    for reading in session.current_readings().await? {
        let run = understood::run(&exercise, reading, &typed).await?;
        fits.push(run.accepted);
        traced.get_or_insert(run);
    }
    let word = typed.chars().filter(|&symbol| exercise.alphabet.contains(symbol)).collect();
    let trace = traced.and_then(|run| Some((run.trace?, run.accepted)));
    Ok(Trial { word, in_language, trace, fits })
}

fn memberships(trial: &Trial) -> AnyView {
    let line = |tone, text: String| group!("membership"; icon(tone), paragraph("", text));
    let language = match trial.in_language {
        true => line(Tone::Right, t!("in-language")),
        false => line(Tone::Wrong, t!("not-in-language")),
    };
    let description = match (trial.fits.contains(&true), trial.fits.contains(&false)) {
        (true, false) => line(Tone::Right, t!("fits")),
        (false, true) => line(Tone::Wrong, t!("does-not-fit")),
        (true, true) => line(Tone::Question, t!("fits-some")),
        (false, false) => paragraph("aside", t!("nothing-to-fit")),
    };
    group!("pair memberships"; language, description)
}
