//! What `nile check` prints. Colour is never the only mark.

use std::io::Write;

use anstyle::{AnsiColor, Style};
use codespan_reporting::diagnostic::{Diagnostic, Label};
use codespan_reporting::files::SimpleFile;
use codespan_reporting::term::{self, termcolor};
use nile::api::{
    ApiError, DiffRequest, ErrorKind, LanguageInput, SentenceRequest, SentenceResponse, TextRange,
    Underline,
};
use nile::base::locale::{Lang, Message};
use nile::notation::plain;
use nile::say;
use nile::sentences::{Decline, Reading};
use nile::tutor::course::{Course, Exercise, Parsed};
use nile::tutor::explain::diff::MarkedTree;
use nile::tutor::judge::{Judgement, Meaning, Outcome, Step, Verdict, Witness};

use super::{Failure, Supplied, call};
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

    /// Each meaning with its verdict, since nobody can be asked which is meant.
    pub(super) fn judgement(
        &mut self,
        parsed: &Parsed,
        judgement: &Judgement,
        supplied: &[Supplied],
    ) -> Result<(), Failure> {
        let (lang, alphabet) = (self.lang, String::from_iter(parsed.alphabet.symbols()));
        for note in judgement.shown.iter().flat_map(|shown| &shown.notes) {
            writeln!(self.out, "{}", harmless(note))?;
        }
        for (place, meaning) in judgement.meanings.iter().enumerate() {
            if place > 0 {
                writeln!(self.out)?;
            }
            if let Some(reading) = judgement.readings.get(place) {
                let sentence = self.read_out(&alphabet, &reading.nile, false)?.read_back;
                writeln!(
                    self.out,
                    "{} {sentence}",
                    lang.pick("I read this as:", "Ich lese das als:")
                )?;
                let by_model = supplied.iter().filter(|own| own.nile == reading.nile);
                let assumptions = reading.assumptions.iter().map(|own| &own.text);
                for assumption in assumptions.chain(by_model.flat_map(|own| &own.assumptions)) {
                    writeln!(
                        self.out,
                        "  {} {}",
                        lang.pick("Assumed:", "Angenommen:"),
                        harmless(assumption)
                    )?;
                }
            }
            self.verdict(meaning)?;
            self.diff(parsed, &alphabet, meaning)?;
        }
        if let Step::Question(question) = &judgement.step
            && judgement.outcome != Outcome::Wrong
        {
            let remark = say!(
                lang,
                "The readings disagree, so say more exactly which you mean.",
                "Die Lesarten gehen auseinander. Sag genauer, welche du meinst."
            );
            writeln!(self.out, "\n{}\n{remark}", harmless(&question.text))?;
        }
        Ok(())
    }

    fn read_out(
        &self,
        alphabet: &str,
        nile: &str,
        with_samples: bool,
    ) -> Result<SentenceResponse, Failure> {
        call(SentenceRequest {
            alphabet: alphabet.into(),
            lang: self.lang,
            nile: nile.into(),
            with_samples,
        })
    }

    pub(super) fn guesses(&mut self, parsed: &Parsed, guesses: &[Reading]) -> Result<(), Failure> {
        let (lang, alphabet) = (self.lang, String::from_iter(parsed.alphabet.symbols()));
        let head = lang.pick(
            "I am not sure what you mean. Do you mean …?",
            "Ich bin nicht sicher, was du meinst. Meinst du …?",
        );
        writeln!(self.out, "{YELLOW}? {head}{YELLOW:#}")?;
        for (number, Reading { nile, .. }) in (1..).zip(guesses) {
            let found = self.read_out(&alphabet, nile, true)?;
            let [members, others] = [found.members, found.non_members].map(|words| {
                Vec::from_iter(words.iter().map(|word| if word.is_empty() { "ε" } else { word }))
                    .join(" ")
            });
            let words = say!(
                lang,
                "In: {members}. Out: {others}.",
                "Drin: {members}. Nicht drin: {others}."
            );
            writeln!(
                self.out,
                "  {number}. {}\n     {words}\n     {BOLD}{nile}{BOLD:#}",
                found.read_back
            )?;
        }
        let advice = lang.pick(
            "For a verdict, check the Nile of the one that you mean.",
            "Für ein Urteil prüfe den Nile-Ausdruck der gemeinten Lesart.",
        );
        Ok(writeln!(self.out, "{advice}")?)
    }

    fn verdict(&mut self, meaning: &Meaning) -> std::io::Result<()> {
        let (lang, out) = (self.lang, &mut self.out);
        match &meaning.verdict {
            Verdict::Right { proof } => {
                writeln!(out, "{GREEN}✓ {}{GREEN:#} {proof}", lang.pick("Correct.", "Richtig."))?
            }
            Verdict::Undecided { checked_len, no_missing, no_extra } => {
                let remark = say!(
                    lang,
                    "There is no difference in any word up to length {checked_len}.",
                    "Kein Wort bis zur Länge {checked_len} zeigt einen Unterschied."
                );
                writeln!(
                    out,
                    "{YELLOW}? {}{YELLOW:#} {remark}",
                    lang.pick("Not proved.", "Nicht bewiesen.")
                )?;
                if *no_missing {
                    writeln!(
                        out,
                        "{}",
                        lang.pick("Proved: no word is missing.", "Bewiesen: Es fehlt kein Wort.")
                    )?;
                }
                if *no_extra {
                    writeln!(
                        out,
                        "{}",
                        lang.pick(
                            "Proved: there is no word too many.",
                            "Bewiesen: Kein Wort ist zu viel."
                        )
                    )?;
                }
            }
            Verdict::Wrong(_) => {
                writeln!(out, "{RED}✗ {}{RED:#}", lang.pick("Not quite.", "Noch nicht."))?
            }
        }
        for Witness { word, in_language, .. } in &meaning.witnesses {
            let remark = match in_language {
                true => say!(
                    lang,
                    "is in the language, but does not fit your description.",
                    "gehört zur Sprache, passt aber nicht zu deiner Beschreibung."
                ),
                false => say!(
                    lang,
                    "fits your description, but is not in the language.",
                    "passt zu deiner Beschreibung, gehört aber nicht zur Sprache."
                ),
            };
            writeln!(out, "  {BOLD}{}{BOLD:#} {remark}", if word.is_empty() { "ε" } else { word })?;
        }
        Ok(())
    }

    fn diff(&mut self, parsed: &Parsed, alphabet: &str, meaning: &Meaning) -> Result<(), Failure> {
        let (Verdict::Wrong(_), LanguageInput::Nile(attempt), [_, ..]) =
            (&meaning.verdict, &meaning.language, &parsed.solutions[..])
        else {
            return Ok(());
        };
        let (lang, solutions) =
            (self.lang, parsed.solutions.iter().map(ToString::to_string).collect());
        let diff = call(DiffRequest {
            alphabet: alphabet.into(),
            lang,
            solutions,
            attempt: attempt.clone(),
        })?;
        writeln!(self.out, "  {:10}{}", lang.pick("Yours", "Deine"), marked(&diff.attempt))?;
        Ok(writeln!(
            self.out,
            "  {:10}{}",
            lang.pick("Solution", "Lösung"),
            marked(&diff.solution)
        )?)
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

pub(super) fn as_error(Decline { message, spans, .. }: &Decline) -> ApiError {
    let problems = spans.iter().map(|&span| Underline { span, message: message.clone() }).collect();
    ApiError { problems, ..ApiError::new(ErrorKind::Syntax, message.clone()) }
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
    let run = |run: &[nile::tutor::explain::diff::MarkedPiece]| {
        let text: String = run.iter().map(|piece| piece.text.as_str()).collect();
        if run[0].changed { format!("{RED}«{text}»{RED:#}") } else { text }
    };
    tree.ascii.chunk_by(|left, right| left.changed == right.changed).map(run).collect()
}
