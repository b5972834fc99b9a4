//! One group of answers: what they mean, what is wrong with that, and the ruling on them.

use leptos::prelude::*;
use nile::base::locale::Message;
use nile::teaching::grading::{Answer, Group, GroupPlace, Meaning, Outcome, Report, Ruling};
use nile::tutor::judge::{How, Story};
use nile_app::services::i18n::{lang, t};
use nile_app::widgets::controls::{choice, fieldset};
use nile_app::widgets::text::{SLOT, named_word, with};
use nile_app::widgets::{div, group, live, paragraph, span, stack};

use super::{Class, Grader, tally};
use crate::fields::{line, list, numbered, on_demand, remarks};

/// More than this many answers or objections would bury the page. The export has them all.
const MAX_LISTED: usize = 200;
const MAX_OBJECTIONS: usize = 5;

/// `context` says which exercise it is about, where the screen does not.
pub fn card(grader: Grader, place: GroupPlace, context: Option<AnyView>) -> AnyView {
    let class = grader.class;
    let (own, total, is_queued, objections) = class.with_report(|report| {
        let total = report.exercises[place.exercise].counts.total();
        (
            report.group(place).clone(),
            total,
            report.queue.contains(&place),
            objections(report, place),
        )
    });
    let (size, graded) = (own.answers.len(), own.outcome);
    let ruling =
        Memo::new(move |_| class.with_report(|report| find(report, place)?.ruling.clone()));
    let outcome = Memo::new(move |_| {
        class.with_report(|report| find(report, place).map_or(graded, Group::ruled_outcome))
    });
    let head = live(move || {
        let share =
            t!("group-share", count = size, percent = (100 * size + total / 2) / total.max(1));
        let ruled = ruling
            .read()
            .is_some()
            .then(|| span("aside", &t!("ruled", outcome = tally::name(graded))));
        Some(group!("stack tight";
            group!("row apart"; group!("row"; tally::label(outcome.get()), ruled), span("share", &share)),
            tally::bar([(outcome.get(), size)], total),
        ))
    });
    let meanings = own.meanings.iter().map(|it| meaning(it, own.meanings.len() > 1)).collect();
    let texts = own.quotations.clone();
    let quoted = live(move || {
        let quotations =
            texts.iter().map(|text| paragraph("quotation", class.shown(text))).collect();
        let objections = Vec::from_iter(objections.iter().map(|text| class.shown(text)));
        Some(stack![div("stack tight", quotations), remarks("caution", &objections)])
    });
    let feedback = own.feedback.clone();
    let guessed = own.guess.as_ref().map(|guess| guess.outcome);
    let form = move || ruling_form(grader, place, ruling, guessed);
    let body = vec![
        context.into_any(),
        head,
        div("stack", meanings),
        match &own.guess {
            Some(guess) => group!("stack tight reading";
                paragraph("caption", t!("group-guess", outcome = tally::name(guess.outcome))),
                meaning(guess, false),
            ),
            None => own
                .meanings
                .is_empty()
                .then(|| live(move || Some(paragraph("aside", class.shown(&feedback)))))
                .into_any(),
        },
        quoted,
        own.unoffered
            .clone()
            .map(|reading| paragraph("caution", t!("group-unoffered", reading = reading)))
            .into_any(),
        own.by_model.then(|| paragraph("caution", t!("group-by-model"))).into_any(),
        group!("stack tight";
            on_demand(t!("all-answers", count = size), move || members(class, place)),
            if is_queued { form() } else { on_demand(t!("overrule"), form) },
        ),
    ];
    let style = move || format!("stack panel group {}", tally::key(outcome.get()));
    view! { <div class=style>{body}</div> }.into_any()
}

/// A new report can arrive a moment before the screen is drawn afresh.
fn find(report: &Report, place: GroupPlace) -> Option<&Group> {
    report.exercises.get(place.exercise)?.groups.get(place.group)
}

fn answers(report: &Report, place: GroupPlace) -> impl Iterator<Item = &Answer> {
    find(report, place).into_iter().flat_map(|own| &own.answers).map(|&own| &report.answers[own])
}

fn objections(report: &Report, place: GroupPlace) -> Vec<String> {
    let mut texts: Vec<_> =
        answers(report, place).filter_map(|own| own.objection.as_deref()).collect();
    texts.sort_unstable_by(|left, right| right.cmp(left));
    texts.dedup();
    let quote = |text: &str| match text.trim() {
        "" => t!("objection-bare"),
        text => t!("objection-quoted", text = text.to_owned()),
    };
    texts.into_iter().take(MAX_OBJECTIONS).map(quote).collect()
}

fn meaning(own: &Meaning, is_one_of_several: bool) -> AnyView {
    let class = if own.nile.is_some() { "meaning" } else { "meaning excerpt" };
    let witness = own.counterexample.as_ref().map(|witness| {
        let message = match witness.in_language {
            true => t!("counterexample-missing", word = SLOT),
            false => t!("counterexample-extra", word = SLOT),
        };
        paragraph("counterexample", with(message, named_word(&witness.word)))
    });
    group!(if is_one_of_several { "stack tight reading" } else { "stack tight" };
        is_one_of_several.then(|| paragraph("caption", t!("one-reading", outcome = tally::name(own.outcome)))),
        paragraph(class, own.sentence.clone()),
        witness,
        own.mistake.clone().map(|mistake| paragraph("mistake", mistake)),
    )
}

fn members(class: Class, place: GroupPlace) -> AnyView {
    let own: Vec<Answer> =
        class.with_report(|report| answers(report, place).take(MAX_LISTED + 1).cloned().collect());
    live(move || {
        let shows_names = !class.hides_names.get();
        let item = |answer: &Answer| {
            let name = (shows_names && !answer.student.is_empty())
                .then(|| span("student", &answer.student));
            (name, span("", &class.shown(&answer.text)), story(class, answer)).into_any()
        };
        let more = (own.len() > MAX_LISTED).then(|| paragraph("aside", t!("more-in-export")));
        Some(stack![list("members", own.iter().take(MAX_LISTED).map(item).collect()), more])
    })
}

fn story(class: Class, answer: &Answer) -> Option<AnyView> {
    let Story { tries, hint, reading, first } = answer.story.as_ref()?;
    let how = reading.as_ref().map(|own| own.how).filter(|&how| how != How::Shown);
    let facts = [
        Some(t!("story-tries", count = *tries as usize)),
        (*hint > 0).then(|| t!("story-hint", step = *hint)),
        how.map(|how| t!("story-reading", how = how.message(lang()))),
        first.as_ref().zip(answer.first_outcome).map(|(first, outcome)| {
            t!("story-first", text = class.shown(&first.text), outcome = outcome.message(lang()))
        }),
    ];
    Some(span("aside story", &Vec::from_iter(facts.into_iter().flatten()).join(" · ")))
}

/// `guessed` is what the group's guess would come to.
fn ruling_form(
    grader: Grader,
    place: GroupPlace,
    ruling: Memo<Option<Ruling>>,
    guessed: Option<Outcome>,
) -> AnyView {
    let id = numbered(numbered("ruling", place.exercise), place.group);
    // It outlives a switch to no ruling and back.
    let typed = Memo::new(move |earlier: Option<&String>| {
        ruling.get().map(|own| own.comment).or(earlier.cloned()).unwrap_or_default()
    });
    let comment = move || typed.get();
    let decision = Memo::new(move |_| ruling.read().as_ref().map(|own| (own.right, own.confirms)));
    let option = |own: Option<(bool, bool)>, label| {
        let rule = move |_| {
            grader.rule(
                place,
                own.map(|(right, confirms)| Ruling { right, confirms, comment: untrack(comment) }),
            )
        };
        choice(
            Some(id),
            label,
            None,
            (Signal::derive(move || decision.get() == own), SignalSetter::map(rule)),
        )
    };
    let decided = guessed.filter(|outcome| matches!(outcome, Outcome::Right | Outcome::Wrong));
    let options = group!("row actions";
        option(None, t!("rule-none")),
        decided.map(|outcome| option(Some((outcome == Outcome::Right, true)), t!("rule-confirm"))),
        option(Some((true, false)), t!("rule-right")),
        option(Some((false, false)), t!("rule-wrong")),
    );
    let remark = live(move || {
        let (right, confirms) = decision.get()?;
        let write = SignalSetter::map(move |comment| {
            grader.rule(place, Some(Ruling { right, confirms, comment }))
        });
        Some(line(id, t!("rule-comment"), "", (Signal::derive(comment), write)))
    });
    group!("stack ruling"; fieldset(t!("ruling"), vec![options]), remark)
}
