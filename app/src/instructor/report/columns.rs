//! The second step: what each column of the table holds.

use leptos::prelude::*;
use nile::teaching::grading::{ClassTable, Column};
use nile_app::services::i18n::t;
use nile_app::widgets::controls::{Binding, button, select};
use nile_app::widgets::{div, group, live, paragraph, span, stack, title};

use super::{Class, Grader, name_switch, progress};
use crate::fields::{back, numbered, paged, problem_list};
use crate::route::{ReportPart, Route};

const PREVIEWED_CELLS: usize = 3;
const PREVIEWED_CHARS: usize = 120;

pub fn screen(grader: Grader) -> AnyView {
    let class = grader.class;
    let size = |table: &ClassTable| (table.rows.len(), table.header.len());
    let (rows, columns) = class.table.read().as_ref().map(size).unwrap_or_default();
    let has_answers = Memo::new(move |_| {
        class.columns.read().iter().any(|own| matches!(own, Column::Answer | Column::AnswerTo(_)))
    });
    let next = live(move || {
        Some(match has_answers.get() {
            true => group!("row"; button("primary", t!("grade"), move || grader.grade())),
            false => paragraph("caution", t!("no-answer-column")),
        })
    });
    group!("stack loose";
        group!("row apart"; back(t!("other-answers"), Route::Report(ReportPart::Answers)), name_switch(class)),
        stack![title(t!("columns-title"), &t!("tab-report")), paragraph("", t!("columns-intro", rows = rows))],
        live(move || problem_list(class.problems())),
        group!("columns"; paged(columns, move |place| column(class, place))),
        stack![next, progress(grader)],
    )
}

/// Each with its name.
fn roles(class: Class) -> Vec<(Column, String)> {
    let mut roles = vec![
        (Column::Other, t!("column-other")),
        (Column::Student, t!("column-student")),
        (Column::Exercise, t!("column-exercise")),
        (Column::Answer, t!("column-answer")),
        (Column::Objection, t!("column-objection")),
    ];
    roles.extend(class.course.read_untracked().exercises.iter().map(|own| {
        let name = t!("column-answer-to", id = own.id.clone(), title = own.title.clone());
        (Column::AnswerTo(own.id.clone()), name)
    }));
    roles
}

fn column(class: Class, place: usize) -> AnyView {
    let (roles, names): (Vec<_>, Vec<_>) = roles(class).into_iter().unzip();
    let roles = StoredValue::new(roles);
    let role = Memo::new(move |_| class.columns.read().get(place).cloned().unwrap_or_default());
    let number =
        move || roles.read_value().iter().position(|own| *own == *role.read()).unwrap_or(0);
    let binding: Binding<String> = (
        Signal::derive(move || number().to_string()),
        SignalSetter::map(move |number: String| {
            class.columns.write()[place] = roles.read_value()[number.parse().unwrap_or(0)].clone();
        }),
    );
    let (header, cells) =
        class.table.read().as_ref().map(|own| preview(own, place)).unwrap_or_default();
    let preview = live(move || {
        let may_name = matches!(*role.read(), Column::Student | Column::Other);
        Some(match may_name && class.hides_names.get() {
            true => paragraph("aside", t!("cells-hidden")),
            false => {
                div("cells aside", cells.iter().map(|cell| span("", &class.shown(cell))).collect())
            }
        })
    });
    let id = numbered("column", place);
    let options = names.into_iter().enumerate().map(|(number, name)| (number.to_string(), name));
    let control = select(id, options.collect(), binding);
    view! {
        <div class="column" class:unused=move || *role.read() == Column::Other>
            <div><label for=id>{header}</label>{preview}</div>
            {control}
        </div>
    }
    .into_any()
}

/// A column's header, and its first cells that hold something.
fn preview(table: &ClassTable, place: usize) -> (String, Vec<String>) {
    let short = |text: &str| text.chars().take(PREVIEWED_CHARS).collect::<String>();
    let header = match table.header[place].trim() {
        "" => t!("column-number", number = place + 1),
        header => short(header),
    };
    let cells = table.rows.iter().map(|row| row[place].trim()).filter(|cell| !cell.is_empty());
    (header, cells.take(PREVIEWED_CELLS).map(short).collect())
}
