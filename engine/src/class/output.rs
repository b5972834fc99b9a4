//! The input's table with each student's feedback, and a summary of the groups.

use super::{ClassTable, Column, Group, Outcome, Report};
use crate::lang::{Lang, Message};

/// Its first row is the header.
pub struct Sheet {
    pub name: &'static str,
    pub rows: Vec<Vec<String>>,
}

/// One set of new columns if each row holds one answer, and else one for each exercise.
pub fn feedback_sheet(
    table: &ClassTable,
    columns: &[Column],
    report: &Report,
    hide_names: bool,
    lang: Lang,
) -> Sheet {
    let mut by_row = vec![Vec::new(); table.rows.len()];
    for (exercise, own) in report.exercises.iter().enumerate() {
        for group in &own.groups {
            for answer in group.answers.iter().filter_map(|&place| report.answers.get(place)) {
                by_row.get_mut(answer.row).into_iter().for_each(|row| row.push((exercise, group)));
            }
        }
    }
    let is_wide = by_row.iter().any(|row| row.len() > 1) || !columns.contains(&Column::Exercise);
    let prefixes: Vec<String> = match is_wide {
        true => report.exercises.iter().map(|exercise| format!("{} ", exercise.id)).collect(),
        false => vec![String::new()],
    };
    // Any other column may tell who wrote an answer.
    let kept = |cells: &[String]| {
        let is_kept = |place: &usize| {
            !hide_names
                || !matches!(columns.get(*place), None | Some(Column::Student | Column::Other))
        };
        Vec::from_iter((0..cells.len()).filter(is_kept).map(|place| cells[place].clone()))
    };
    let added =
        lang.pick(["Result", "Read as", "Feedback"], ["Ergebnis", "Gelesen als", "Rückmeldung"]);
    let mut header = kept(&table.header);
    header.extend(prefixes.iter().flat_map(|prefix| added.map(|name| format!("{prefix}{name}"))));
    let row = |(cells, groups): (&Vec<String>, Vec<(usize, &Group)>)| {
        let mut added = vec![<[String; 3]>::default(); prefixes.len()];
        for (exercise, group) in groups {
            added[if is_wide { exercise } else { 0 }] =
                [group.ruled_outcome().message(lang), reading(group, lang), feedback(group, lang)];
        }
        [kept(cells), added.concat()].concat()
    };
    let rows = [header].into_iter().chain(table.rows.iter().zip(by_row).map(row)).collect();
    Sheet { name: lang.pick("Feedback", "Rückmeldungen"), rows }
}

pub fn summary_sheet(report: &Report, lang: Lang) -> Sheet {
    let header = lang.pick(
        ["Exercise", "Count", "Result", "Read as", "Feedback", "Quotations"],
        ["Aufgabe", "Anzahl", "Ergebnis", "Gelesen als", "Rückmeldung", "Zitate"],
    );
    let mut rows = vec![Vec::from(header.map(String::from))];
    for exercise in &report.exercises {
        rows.extend(exercise.groups.iter().map(|group| {
            let (count, result) =
                (group.answers.len().to_string(), group.ruled_outcome().message(lang));
            vec![
                exercise.id.clone(),
                count,
                result,
                reading(group, lang),
                feedback(group, lang),
                group.quotations.join("\n"),
            ]
        }));
    }
    Sheet { name: lang.pick("Groups", "Gruppen"), rows }
}

fn reading(group: &Group, lang: Lang) -> String {
    let sentences: Vec<&str> =
        group.meanings.iter().map(|meaning| meaning.sentence.as_str()).collect();
    let source = if group.by_model {
        lang.pick(" (read by a language model)", " (von einem Sprachmodell gelesen)")
    } else {
        ""
    };
    sentences.join(lang.pick(" Or: ", " Oder: ")) + source
}

fn feedback(group: &Group, lang: Lang) -> String {
    match &group.ruling {
        Some(ruling) if !ruling.comment.trim().is_empty() => ruling.comment.clone(),
        // The engine's words would contradict the ruling.
        Some(_) if group.ruled_outcome() != group.outcome => {
            lang.pick("Decided by the instructor.", "Von der Lehrperson entschieden.").into()
        }
        _ => group.feedback.clone(),
    }
}

/// As Excel opens it with a double click: with a byte order mark, and in German with semicolons.
pub fn csv(sheet: &Sheet, lang: Lang) -> Vec<u8> {
    let mut writer = csv::WriterBuilder::new()
        .delimiter(lang.pick(b',', b';'))
        .terminator(csv::Terminator::CRLF)
        // Opened with the other separator, a bare cell could fall apart and start a formula.
        .quote_style(csv::QuoteStyle::Always)
        .flexible(true)
        .from_writer(Vec::from("\u{feff}"));
    for row in &sheet.rows {
        writer.write_record(row.iter().map(|cell| as_text(cell))).expect("memory takes it");
    }
    writer.into_inner().expect("memory takes it")
}

/// A spreadsheet would run these as formulas.
fn as_text(cell: &str) -> String {
    let is_formula = cell.trim_start().starts_with(['=', '+', '-', '@'])
        && cell != "-"
        && cell.parse::<f64>().is_err();
    if is_formula { format!("'{cell}") } else { cell.into() }
}

impl Message for Outcome {
    fn message(&self, lang: Lang) -> String {
        let (en, de) = match self {
            Self::Right => ("right", "richtig"),
            Self::Wrong => ("wrong", "falsch"),
            Self::Ambiguous => ("ambiguous", "mehrdeutig"),
            Self::NotProved => ("not proved", "nicht bewiesen"),
            Self::NotUnderstood => ("not understood", "nicht verstanden"),
        };
        lang.pick(en, de).into()
    }
}
