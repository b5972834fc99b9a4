//! An exercise's solutions: found from its language, described in a sentence, or written in Nile.

use leptos::prelude::*;
use nile::api::{CheckedReading, LanguageInput, VerdictKind};
use nile_app::services::i18n::{lang, t};
use nile_app::services::job::Job;
use nile_app::widgets::controls::button;
use nile_app::widgets::notice::{busy, fault, politely};
use nile_app::widgets::{div, focus, group, live, paragraph, stack};

use super::Open;
use crate::fields::{helped, numbered, on_demand, optional, remover, wording};
use crate::meaning::{Context, discover, nile_field, reading};

const SENTENCE: &str = "sentence";

pub fn view(open: Open, alphabet: Signal<String>) -> AnyView {
    let context = |language: Memo<Option<LanguageInput>>| -> Signal<Context> {
        let glossary = move || open.desk.course.read().glossary.clone();
        Memo::new(move |_| Context {
            alphabet: alphabet.get(),
            language: language.get(),
            glossary: glossary(),
        })
        .into()
    };
    let shown = Memo::new(move |_| open.exercise.read().shown.clone());
    let first = Memo::new(move |_| open.exercise.read().solutions.first().cloned());
    let language = Memo::new(move |_| shown.get().or_else(|| first.get().map(LanguageInput::Nile)));
    let (against_shown, against_either) = (context(shown), context(language));
    let in_nile =
        on_demand(t!("solutions-in-nile"), move || in_nile(open, against_shown, against_either));
    group!("stack loose"; current(open, first, against_shown), sentence(open, against_either), in_nile)
}

/// What answers are compared with.
fn current(open: Open, first: Memo<Option<String>>, context: Signal<Context>) -> AnyView {
    let checked = Job::new().follow(move || {
        let (context, first) = (context.get(), first.get());
        async move {
            Some(context.check(first?).await.ok().and_then(|it| it.readings.into_iter().next()))
        }
    });
    let (job, note) = (Job::new(), RwSignal::new(None));
    let derive = move || {
        let Context { alphabet, language: Some(language), .. } = context.get_untracked() else {
            return;
        };
        job.start(async move {
            match discover(language, alphabet).await {
                Ok(found) => {
                    note.set(found.is_none().then(|| t!("no-sentence-found")));
                    open.edit(|own| {
                        own.solutions = found.into_iter().map(|(nile, _)| nile).collect()
                    });
                }
                Err(failure) => note.set(Some(failure.message())),
            }
            focus(SENTENCE);
        });
    };
    let has_shown = Memo::new(move |_| context.read().language.is_some());
    let body = live(move || {
        let deriver = has_shown.get().then(|| button("", t!("derive-solution"), derive));
        Some(match (first.read().is_some(), checked.get()) {
            (true, None) => paragraph("aside busy", t!("working")),
            (true, Some(Some(own))) => {
                reading(&own, deriver.filter(|_| own.verdict == VerdictKind::Different))
            }
            (true, Some(None)) => stack![fault(t!("solution-unreadable")), group!("row"; deriver)],
            (false, _) if deriver.is_none() => paragraph("aside", t!("solution-missing")),
            (false, _) => {
                let note = note.get().unwrap_or_else(|| t!("shown-is-solution"));
                stack![paragraph("aside", note), group!("row"; deriver)]
            }
        })
    });
    group!("stack current-solution"; politely(body), busy(job, None, || ()))
}

fn sentence(open: Open, context: Signal<Context>) -> AnyView {
    let answer = open
        .bind(|own| own.answer.clone().unwrap_or_default(), |own, new| own.answer = optional(new));
    let text = Memo::new(move |_| answer.0.read().get(lang()).trim().to_owned());
    let job = Job::new();
    let checked = job.follow(move || {
        let (context, text) = (context.get(), text.get());
        async move { if text.is_empty() { None } else { Some(context.check(text).await) } }
    });
    let offer = move |own: &CheckedReading| {
        let (nile, differs) = (own.nile.clone(), own.verdict == VerdictKind::Different);
        let exercise = open.exercise.read();
        // Without a shown form the sentence has the last word, so its reading may replace the others.
        let may_be_right = !differs || exercise.shown.is_none();
        let is_usable = may_be_right && !exercise.solutions.contains(&nile);
        let keep = move || {
            open.edit(|own| {
                if differs {
                    own.solutions.clear();
                }
                own.solutions.push(nile.clone());
            });
            focus(SENTENCE);
        };
        let label = match (differs, exercise.solutions.is_empty()) {
            (false, false) => t!("keep-reading-too"),
            _ => t!("keep-reading"),
        };
        reading(own, is_usable.then(|| button("", label, keep)))
    };
    let reply = live(move || {
        Some(match checked.get()? {
            Err(failure) => fault(failure.message()),
            Ok(found) => match found.decline {
                Some(why) => paragraph("caution", t!("sentence-unchecked", why = why)),
                None => group!("stack tight";
                    paragraph("caption", t!("sentence-read-as")),
                    div("stack", found.readings.iter().map(offer).collect()),
                ),
            },
        })
    });
    let is_awaited = Memo::new(move |_| job.is_running() && checked.read().is_none());
    let working = live(move || is_awaited.get().then(|| paragraph("aside busy", t!("working"))));
    let is_converse = Memo::new(move |_| open.exercise.read().converse);
    let field = live(move || {
        let (label, help) = match is_converse.get() {
            true => (t!("converse-sentence"), t!("converse-sentence-help")),
            false => (t!("own-sentence"), t!("own-sentence-help")),
        };
        Some(helped(wording(open.desk, SENTENCE, label, answer), help))
    });
    group!("stack own-sentence"; field, politely(reply), working)
}

fn in_nile(open: Open, for_first: Signal<Context>, for_others: Signal<Context>) -> AnyView {
    let count = Memo::new(move |_| open.exercise.read().solutions.len());
    let row = move |place: usize| {
        let nile = open.bind(
            move |own| own.solutions.get(place).cloned().unwrap_or_default(),
            move |own, nile| own.solutions[place] = nile,
        );
        let remove = move || {
            open.edit(|own| drop(own.solutions.remove(place)));
            focus(SENTENCE);
        };
        let (id, number) = (numbered("solution", place), place + 1);
        let context = if place == 0 { for_first } else { for_others };
        group!("with-tool";
            nile_field(id, t!("solution-number", number = number), context, nile),
            remover(numbered(id, 0), t!("remove-solution", number = number), remove),
        )
    };
    let add = move || {
        focus(numbered("solution", count.get_untracked()));
        open.edit(|own| own.solutions.push(String::new()));
    };
    let rows = live(move || {
        let places = 0..count.get();
        Some(div("stack", untrack(|| places.map(row).collect())))
    });
    stack![
        paragraph("aside", t!("solutions-help")),
        rows,
        group!("row"; button("quiet", t!("add-solution"), add))
    ]
}
