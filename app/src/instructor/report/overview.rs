//! How the class did on each exercise, what is left to decide, and the exports.

use leptos::prelude::*;
use nile::api::ReportFormat;
use nile::teaching::grading::{Alias, ExerciseReport, Report};
use nile_app::services::i18n::t;
use nile_app::widgets::controls::{button, labelled, link, select};
use nile_app::widgets::figure::table;
use nile_app::widgets::notice::{Tone, notice};
use nile_app::widgets::{group, live, paragraph, section, span, stack, title};

use super::tally::{self, OUTCOMES};
use super::{Grader, declined, name_switch, progress};
use crate::fields::{errand, numbered, on_demand, paged, problem_list};
use crate::route::{ReportPart, Route};

pub fn screen(grader: Grader) -> AnyView {
    grader.class.with_report(|report| {
        let class = grader.class;
        let counts: Vec<_> = report.exercises.iter().map(|own| own.counts).collect();
        let course = class.course.read().title.clone();
        let size = t!("report-size", answers = report.answers.len(), exercises = counts.len());
        let problems = report.problems.clone();
        let steps = group!("row links";
            link("aside-link", t!("other-answers"), Route::Report(ReportPart::Answers).href()),
            link("aside-link", t!("change-columns"), Route::Report(ReportPart::Columns).href()),
        );
        group!("stack loose";
            group!("row apart"; steps, name_switch(class)),
            group!("stack tight";
                (!course.is_empty()).then(|| paragraph("caption", course)),
                title(t!("tab-report"), &t!("tab-report")),
                paragraph("aside", size),
            ),
            outdated(grader),
            progress(grader),
            tally::tiles(&counts),
            (report.stored_rulings > 0).then(|| {
                notice(Tone::Plain, t!("stored-rulings", count = report.stored_rulings), vec![paragraph("", t!("stored-rulings-help"))])
            }),
            live(move || problem_list([class.problems(), problems.clone()].concat())),
            aliases(grader, &report.aliases),
            (!counts.is_empty()).then(|| group!("results"; results(report))),
            queue_call(report),
            declined::view(grader, report),
            section(t!("report-export"), exports(grader)),
        )
    })
}

fn outdated(grader: Grader) -> AnyView {
    let is_outdated = Memo::new(move |_| grader.is_outdated());
    live(move || {
        let again = group!("row"; button("", t!("grade-again"), move || grader.grade()));
        is_outdated.get().then(|| notice(Tone::Plain, t!("report-outdated"), vec![again]))
    })
}

fn results(report: &Report) -> AnyView {
    let has_stories = report.exercises.iter().any(|own| own.first_tries.total() > 0);
    let row = |(place, exercise): (usize, &ExerciseReport)| {
        let shares = OUTCOMES.map(|outcome| (outcome, tally::count(exercise.counts, outcome)));
        let name = format!("{} {}", exercise.id, exercise.title);
        let opener = link("", name, Route::Report(ReportPart::Groups(place)).href());
        let number = |count: usize| span(if count == 0 { "none" } else { "" }, &count.to_string());
        let numbers = shares.iter().map(|(_, count)| number(*count));
        let head = group!("stack tight"; opener, tally::bar(shares, exercise.counts.total()));
        let story = [exercise.first_tries.right, report.helped(place)].map(number);
        [head].into_iter().chain(numbers).chain(story.into_iter().filter(|_| has_stories)).collect()
    };
    let story = [t!("column-first-try"), t!("column-helped")].into_iter().filter(|_| has_stories);
    let head = [t!("column-exercise-head")]
        .into_iter()
        .chain(OUTCOMES.map(tally::name))
        .chain(story)
        .collect();
    table(t!("by-exercise"), head, report.exercises.iter().enumerate().map(row).collect())
}

fn queue_call(report: &Report) -> Option<AnyView> {
    let open =
        report.queue.iter().map(|&place| report.group(place)).filter(|own| own.ruling.is_none());
    let (groups, objected) = (open.clone().count(), open.filter(|own| own.objected).count());
    let opener =
        group!("row"; link("button", t!("open-queue"), Route::Report(ReportPart::Queue).href()));
    (!report.queue.is_empty()).then(|| {
        let objections =
            (objected > 0).then(|| paragraph("", t!("queue-objections", count = objected)));
        notice(
            Tone::Question,
            t!("queue-left", count = groups),
            objections.into_iter().chain([opener]).collect(),
        )
    })
}

/// Which exercise each label in the table stands for. Those that stand for none come first.
fn aliases(grader: Grader, found: &[Alias]) -> Option<AnyView> {
    let mut found = found.to_vec();
    found.sort_by_key(|alias| alias.exercise.is_some());
    let (count, unknown) = (found.len(), found.iter().filter(|own| own.exercise.is_none()).count());
    let found = StoredValue::new(found);
    let form = move || {
        let rows =
            paged(count, move |place| alias(grader, place, found.read_value()[place].clone()));
        stack![
            group!("columns"; rows),
            group!("row"; button("", t!("grade-again"), move || grader.grade()))
        ]
    };
    (count > 0).then(|| on_demand(t!("aliases", count = count, unknown = unknown), form))
}

fn alias(grader: Grader, place: usize, Alias { label, exercise }: Alias) -> AnyView {
    let (class, own) = (grader.class, label.clone());
    let choose = move |id: String| {
        let mut aliases = class.aliases.write();
        aliases.retain(|alias| alias.label != own);
        aliases.push(Alias { label: own.clone(), exercise: Some(id).filter(|id| !id.is_empty()) });
    };
    let course = class.course.read();
    let exercises =
        course.exercises.iter().map(|own| (own.id.clone(), format!("{} {}", own.id, own.title)));
    let options = [(String::new(), t!("alias-none"))].into_iter().chain(exercises).collect();
    let (id, binding) = (
        numbered("alias", place),
        (exercise.unwrap_or_default().into(), SignalSetter::map(choose)),
    );
    labelled(id, label, select(id, options, binding))
}

fn exports(grader: Grader) -> AnyView {
    let export = |label, format| errand("", label, move || grader.export(format));
    let help = live(move || {
        let hides_names = grader.class.hides_names.get();
        Some(paragraph("", if hides_names { t!("export-nameless") } else { t!("export-help") }))
    });
    let buttons = group!("row actions"; export(t!("download-xlsx"), ReportFormat::Xlsx), export(t!("download-csv"), ReportFormat::Csv));
    let confirmed = group!("row"; errand("quiet", t!("download-confirmed"), move || grader.export(ReportFormat::Jsonl)));
    stack![
        help,
        buttons,
        group!("stack tight"; confirmed, paragraph("aside", t!("confirmed-help")))
    ]
}
