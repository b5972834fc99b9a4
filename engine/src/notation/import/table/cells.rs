//! A table's rows and cells, whether LaTeX, Markdown, a spreadsheet or blanks set them apart.

use crate::base::text::latex;

/// What stands before or after a state's name to make it initial or accepting.
pub(super) const MARKS: [char; 9] = ['→', '←', '↔', '>', '*', '⇒', '▶', '►', '∗'];

pub(super) type Row = Vec<String>;

/// Rules and blank lines are left out.
pub(super) fn rows(lines: &[&str]) -> Vec<Row> {
    let text = lines
        .join("\n")
        .replace("<->", "↔")
        .replace("-->", "→")
        .replace("->", "→")
        .replace("<-", "←")
        .replace("=>", "⇒");
    let is_rule = |line: &&str| {
        line.chars().all(|char| "-=+|:─━═┼╪┬┴├┤┌┐└┘│ \t;,".contains(char))
            || line.starts_with("```")
    };
    let lines: Vec<&str> = text.lines().filter(|line| !is_rule(line)).collect();
    let is_in_most =
        |sign: char| 2 * lines.iter().filter(|line| line.contains(sign)).count() > lines.len();
    let mut rows: Vec<Row> = if text.contains('&') && text.contains("\\\\") {
        let row = |row: &str| row.split('&').map(latex::plain).collect();
        latex::expanded(&text).split("\\\\").map(row).collect()
    } else if is_in_most('|') || is_in_most('│') {
        let barred: Vec<Row> = lines.iter().map(|line| barred(line)).collect();
        // One bar after the names, and blanks between the other cells.
        let is_sparse = barred.iter().all(|row| row.len() <= 2);
        if is_sparse {
            lines.iter().map(|line| spaced(&line.replace(['|', '│'], " "))).collect()
        } else {
            barred
        }
    } else if let Some(sign) =
        ['\t', ';', ','].into_iter().find(|&sign| is_in_most(sign) && is_separator(sign, &lines))
    {
        let mut reader = csv::ReaderBuilder::new();
        reader.delimiter(sign as u8).has_headers(false).flexible(true);
        let joined = lines.join("\n");
        let records = reader.from_reader(joined.as_bytes()).into_records().flatten();
        records.map(|record| record.iter().map(String::from).collect()).collect()
    } else {
        lines.iter().map(|line| spaced(line)).collect()
    };
    for cell in rows.iter_mut().flatten() {
        *cell = cell.trim().into();
    }
    rows.retain(|row| row.iter().any(|cell| !cell.is_empty()));
    // A spreadsheet pads its rows.
    let width = rows.iter().filter_map(|row| row.iter().rposition(|cell| !cell.is_empty())).max();
    rows.iter_mut().for_each(|row| row.truncate(width.unwrap_or(0) + 1));
    rows
}

/// A comma may also stand within the cells of a table that blanks set apart.
fn is_separator(sign: char, lines: &[&str]) -> bool {
    let is_spaced = |line: &&str| spaced(line).len() > 2;
    let is_padded = |line: &&str| line.trim().contains("\t\t") && !line.contains(['{', '∅']);
    let is_bare_comma_in = |line: &str| {
        line.split('}').any(|part| part.split('{').next().is_some_and(|bare| bare.contains(',')))
    };
    match sign {
        ',' => lines.last().is_some_and(|last| !is_spaced(last) && is_bare_comma_in(last)),
        '\t' => !lines.iter().all(is_padded),
        _ => true,
    }
}

fn barred(line: &str) -> Row {
    let line = line
        .trim()
        .replace('│', "|")
        .replace("||", "|")
        .replace("\\*", "*")
        .replace("**", "")
        .replace('`', "");
    let inside =
        line.strip_prefix('|').map_or(&*line, |rest| rest.strip_suffix('|').unwrap_or(rest));
    inside
        .split('|')
        .map(|cell| {
            if cell.contains('$') && cell.trim() != "$" { latex::plain(cell) } else { cell.into() }
        })
        .collect()
}

/// A mark goes with the name after it, and a list or a bracket stays whole.
fn spaced(line: &str) -> Row {
    let mut cells: Row = Vec::new();
    let mut depth = 0;
    for word in line.split_whitespace() {
        let is_open =
            |last: &String| last.ends_with(',') || last.chars().all(|it| MARKS.contains(&it));
        let is_remark = word.starts_with('(') && word.len() > 1 && cells.len() == 1;
        match cells.last_mut() {
            Some(last) if depth > 0 || is_remark || is_open(last) => *last += word,
            _ => cells.push(word.into()),
        }
        let count = |signs: [char; 2]| {
            if word.len() > 1 || word == "{" || word == "}" {
                word.matches(signs).count() as i32
            } else {
                0
            }
        };
        depth += count(['{', '(']) - count(['}', ')']);
    }
    cells
}
