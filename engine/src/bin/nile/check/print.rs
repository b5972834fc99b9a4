//! What `nile check` prints. Colour is never the only mark.

use std::io::Write;

use anstyle::{AnsiColor, Style};
use codespan_reporting::diagnostic::{Diagnostic, Label};
use codespan_reporting::files::SimpleFile;
use codespan_reporting::term::{self, termcolor};
use nile::api::{
    ApiError, CompareRequest, Decline, DescribeRequest, DiffRequest, LanguageInput, TextRange,
    VerdictKind,
};
use nile::course::{Course, Exercise};
use nile::explain::diff::MarkedTree;
use nile::lang::{Lang, Message};
use nile::notation::plain;
use nile::say;

use super::{Failure, Finding, Reading, call, nile};
use crate::harmless;

const BOLD: Style = Style::new().bold();
const RED: Style = AnsiColor::Red.on_default().bold();
const GREEN: Style = AnsiColor::Green.on_default().bold();
const YELLOW: Style = AnsiColor::Yellow.on_default().bold();

pub struct Printer<W> {
    pub out: W,
    pub lang: Lang,
}

impl<W: Write> Printer<W> {
    pub(super) fn course(&mut self, course: &Course) -> Result<(), Failure> {
        writeln!(self.out, "{BOLD}{}{BOLD:#}", course.title.get(self.lang))?;
        let width = course.exercises.iter().map(|it| it.id.chars().count()).max().unwrap_or(0);
        for Exercise { id, title, .. } in &course.exercises {
            writeln!(self.out, "  {id:width$}  {}", title.get(self.lang))?;
        }
        Ok(())
    }

    pub(super) fn exercise(&mut self, exercise: &Exercise) -> Result<(), Failure> {
        let parsed = exercise.parse().map_err(|error| error.message(self.lang))?;
        let shown = exercise.show(&parsed, self.lang);
        writeln!(
            self.out,
            "{BOLD}{} {}{BOLD:#}    Σ = {}\n",
            exercise.id,
            exercise.title.get(self.lang),
            parsed.alphabet
        )?;
        let mut lines: Vec<String> = shown.lines.iter().map(|line| plain(line)).collect();
        if let Some(table) = shown.table {
            let rows = [vec![table.head], table.rows].concat();
            let width = |column: usize| {
                rows.iter().map(|row| row[column].chars().count() + 3).max().unwrap_or(0)
            };
            let cell = |(column, cell): (usize, &String)| format!("{cell:0$}", width(column));
            lines.extend(
                rows.iter().map(|row| row.iter().enumerate().map(cell).collect::<String>()),
            );
        }
        lines.iter().try_for_each(|line| writeln!(self.out, "  {}", line.trim_end()))?;
        Ok(shown.notes.iter().try_for_each(|note| writeln!(self.out, "\n{note}"))?)
    }

    pub(super) fn verdict(
        &mut self,
        alphabet: &str,
        solutions: &[LanguageInput],
        reading: &Reading,
    ) -> Result<Finding, Failure> {
        let (lang, given) = (self.lang, Some(alphabet.to_owned()));
        let attempt = nile(&reading.nile);
        let sentence = call(DescribeRequest { alphabet: given, lang, language: attempt })?
            .text
            .unwrap_or_default();
        writeln!(self.out, "{} {sentence}", lang.pick("I read this as:", "Ich lese das als:"))?;
        for assumption in &reading.assumptions {
            writeln!(
                self.out,
                "  {} {}",
                lang.pick("Assumed:", "Angenommen:"),
                harmless(assumption)
            )?;
        }
        self.judge(alphabet, solutions, nile(&reading.nile))
    }

    pub(super) fn judge(
        &mut self,
        alphabet: &str,
        solutions: &[LanguageInput],
        attempt: LanguageInput,
    ) -> Result<Finding, Failure> {
        let (lang, solution) = (self.lang, solutions[0].clone());
        let request = CompareRequest {
            alphabet: Some(alphabet.into()),
            lang,
            solution,
            attempt: attempt.clone(),
        };
        let compared = call(request)?;
        if !matches!(attempt, LanguageInput::Nile(_)) {
            compared.notes.iter().try_for_each(|note| writeln!(self.out, "{}", harmless(note)))?;
        }
        match compared.verdict {
            VerdictKind::Equivalent => {
                writeln!(
                    self.out,
                    "{GREEN}✓ {}{GREEN:#} {}",
                    lang.pick("Correct.", "Richtig."),
                    compared.proof.unwrap_or_default()
                )?;
                return Ok(Finding::Correct);
            }
            VerdictKind::Undecided => {
                let len = compared.checked_len.unwrap_or(0);
                let remark = say!(
                    lang,
                    "There is no difference in any word up to length {len}.",
                    "Kein Wort bis zur Länge {len} zeigt einen Unterschied."
                );
                writeln!(
                    self.out,
                    "{YELLOW}? {}{YELLOW:#} {remark}",
                    lang.pick("Not proved.", "Nicht bewiesen.")
                )?;
                return Ok(Finding::NoVerdict);
            }
            VerdictKind::Different => {
                writeln!(self.out, "{RED}✗ {}{RED:#}", lang.pick("Not quite.", "Noch nicht."))?
            }
        }
        let extra = say!(
            lang,
            "fits your description, but is not in the language.",
            "passt zu deiner Beschreibung, gehört aber nicht zur Sprache."
        );
        let missing = say!(
            lang,
            "is in the language, but does not fit your description.",
            "gehört zur Sprache, passt aber nicht zu deiner Beschreibung."
        );
        for (word, remark) in [(compared.extra, extra), (compared.missing, missing)] {
            if let Some(word) = word {
                writeln!(
                    self.out,
                    "  {BOLD}{}{BOLD:#} {remark}",
                    if word.is_empty() { "ε" } else { &word }
                )?;
            }
        }
        let (LanguageInput::Nile(_), LanguageInput::Nile(attempt)) = (&solutions[0], attempt)
        else {
            return Ok(Finding::Wrong);
        };
        let diff = call(DiffRequest {
            alphabet: alphabet.into(),
            lang,
            solutions: solutions.iter().map(|solution| solution.text().into()).collect(),
            attempt,
        })?;
        writeln!(self.out, "  {:10}{}", lang.pick("Yours", "Deine"), marked(&diff.attempt))?;
        writeln!(self.out, "  {:10}{}", lang.pick("Solution", "Lösung"), marked(&diff.solution))?;
        Ok(Finding::Wrong)
    }

    pub(super) fn decline(&mut self, text: &str, decline: &Decline) -> Result<(), Failure> {
        let notes = decline
            .suggestions
            .iter()
            .map(|sentence| say!(self.lang, "Try: {sentence}", "Versuche: {sentence}"));
        let labels = decline.spans.iter().map(|span| label(text, *span));
        let diagnostic = Diagnostic::note()
            .with_message(&decline.message)
            .with_labels_iter(labels)
            .with_notes_iter(notes);
        Ok(emit(&mut self.out, "description", text, &diagnostic)?)
    }
}

pub(super) fn underlined(
    text: &str,
    error: &ApiError,
) -> Result<(), codespan_reporting::files::Error> {
    let name = error.field.as_deref().filter(|field| *field == "solution").unwrap_or("description");
    let mut diagnostics: Vec<_> = error
        .problems
        .iter()
        .map(|problem| {
            Diagnostic::error().with_message(&problem.message).with_label(label(text, problem.span))
        })
        .collect();
    if diagnostics.is_empty() {
        diagnostics.push(Diagnostic::error().with_message(&error.message));
    }
    diagnostics.iter().try_for_each(|diagnostic| emit(anstream::stderr(), name, text, diagnostic))
}

fn emit(
    out: impl Write,
    name: &str,
    text: &str,
    diagnostic: &Diagnostic<()>,
) -> Result<(), codespan_reporting::files::Error> {
    term::emit_to_write_style(
        &mut termcolor::Ansi::new(out),
        &term::Config::default(),
        &SimpleFile::new(name, text),
        diagnostic,
    )
}

fn label(text: &str, span: TextRange) -> Label<()> {
    let [start, end] =
        span.map(|place| text.char_indices().nth(place).map_or(text.len(), |(offset, _)| offset));
    Label::primary((), start..end)
}

fn marked(tree: &MarkedTree) -> String {
    let run = |run: &[nile::explain::diff::MarkedPiece]| {
        let text: String = run.iter().map(|piece| piece.text.as_str()).collect();
        if run[0].changed { format!("{RED}«{text}»{RED:#}") } else { text }
    };
    tree.ascii.chunk_by(|left, right| left.changed == right.changed).map(run).collect()
}
