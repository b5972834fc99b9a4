//! The input's table with each student's feedback, and a summary of the groups.

use super::{Answer, ClassTable, Column, Group, Meaning, Names, Report};
use crate::base::locale::{Lang, Message};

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
                by_row
                    .get_mut(answer.row)
                    .into_iter()
                    .for_each(|row| row.push((exercise, group, answer)));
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
    let mut added = Vec::from(
        lang.pick(["Result", "Read as", "Feedback"], ["Ergebnis", "Gelesen als", "Rückmeldung"]),
    );
    if report.answers.iter().any(|answer| answer.story.is_some()) {
        added.extend(lang.pick(
            ["Reading chosen", "First try", "First result", "Tries", "Highest hint", "Points"],
            [
                "Lesart gewählt",
                "Erster Versuch",
                "Erstes Ergebnis",
                "Versuche",
                "Höchster Hinweis",
                "Punkte",
            ],
        ));
    }
    let mut header = kept(&table.header);
    header.extend(
        prefixes.iter().flat_map(|prefix| added.iter().map(move |name| format!("{prefix}{name}"))),
    );
    let row = |(cells, groups): (&Vec<String>, Vec<(usize, &Group, &Answer)>)| {
        let mut own = vec![Vec::new(); prefixes.len()];
        for (exercise, group, answer) in groups {
            let result = [
                group.ruled_outcome().message(lang),
                reading(group, Some(answer), lang),
                feedback(group, lang),
            ];
            own[if is_wide { exercise } else { 0 }] = result
                .into_iter()
                .chain(story(answer, group, lang).into_iter().flatten())
                .collect();
        }
        own.iter_mut().for_each(|cells| cells.resize(added.len(), String::new()));
        [kept(cells), own.concat()].concat()
    };
    let names = hide_names.then(|| Names::in_table(table, columns));
    let hidden = |cells: Vec<String>| match &names {
        Some(names) => cells.iter().map(|cell| names.hidden(cell)).collect(),
        None => cells,
    };
    let rows =
        [header].into_iter().chain(table.rows.iter().zip(by_row).map(row).map(hidden)).collect();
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
                reading(group, None, lang),
                feedback(group, lang),
                group.quotations.join("\n"),
            ]
        }));
    }
    Sheet { name: lang.pick("Groups", "Gruppen"), rows }
}

fn story(answer: &Answer, group: &Group, lang: Lang) -> Option<[String; 6]> {
    let story = answer.story.as_ref()?;
    let points = answer.earned(group).map(|earned| earned.points.to_string());
    Some([
        story.reading.as_ref().map(|chosen| chosen.how.message(lang)).unwrap_or_default(),
        story.first.as_ref().map_or(&answer.text, |first| &first.text).clone(),
        answer.first_try(group)?.message(lang),
        story.tries.to_string(),
        story.hint.to_string(),
        points.unwrap_or_default().replace('.', lang.pick(".", ",")),
    ])
}

/// Of one answer, or else of the whole group.
fn reading(group: &Group, answer: Option<&Answer>, lang: Lang) -> String {
    let mut sentences: Vec<&str> = group
        .meanings
        .iter()
        .chain(group.confirmed())
        .map(|meaning| meaning.sentence.as_str())
        .collect();
    if let Some(answer) = answer.filter(|_| !sentences.is_empty()) {
        sentences = answer.read_as.iter().map(String::as_str).collect();
    }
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
        Some(_)
            if let Some(Meaning { counterexample: Some(word), mistake, .. }) =
                group.confirmed() =>
        {
            format!("{} {}", word.text, mistake.as_deref().unwrap_or_default()).trim_end().into()
        }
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
