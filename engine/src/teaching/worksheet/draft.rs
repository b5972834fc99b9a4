//! One language of a sheet as an exercise.

use super::finds::Find;
use super::formulas::{self, Form};
use super::outline::Part;
use super::{SheetDraft, derived};
use crate::base::alphabet::Alphabet;
use crate::base::locale::{Lang, Message};
use crate::language::syntax::{Expr, ExprKind};
use crate::notation::{Given, find_nile, import, plain};
use crate::say;
use crate::sentences::arbiter::{self, Finding};
use crate::sentences::{Glossary, describe};
use crate::tutor::course::{Exercise, GlossaryEntry};

/// Nodes of Nile that still read out as a plain sentence.
const SHORT_ENOUGH: usize = 12;

pub(super) struct Drafter<'a> {
    glossary: &'a [GlossaryEntry],
    lang: Lang,
    /// The sheet sets ℕ against ℕ₀, or defines it so.
    naturals_start_at_one: bool,
    /// The languages that have a name, the latest last.
    named: Vec<(String, SheetDraft)>,
}

impl<'a> Drafter<'a> {
    pub fn new(glossary: &'a [GlossaryEntry], lang: Lang, parts: &[Part]) -> Self {
        let text = String::from_iter(
            parts.iter().map(|part| part.text.replace(['_', '{', '}', ' ', ':'], "")),
        );
        let has = |signs: &[&str]| signs.iter().any(|sign| text.contains(sign));
        let naturals_start_at_one = has(&["ℕ0", "ℕ₀", "ℕ=1,", "0∉ℕ"])
            && !has(&["ℕ=0,"])
            && !text.replace("ℕ0", "").contains("0∈ℕ");
        Self { glossary, lang, naturals_start_at_one, named: Vec::new() }
    }

    /// Without its id, title and place.
    pub fn draft(&mut self, find: &Find) -> SheetDraft {
        let declared = find.alphabet.as_deref().and_then(|symbols| Alphabet::new(symbols).ok());
        let mut draft = match &find.form {
            Form::Expression(text) => {
                let own = formulas::universe(text).filter(|_| !find.has_own_alphabet);
                let mut draft = self.shown(
                    &self.with_naturals(text),
                    own.and_then(|it| Alphabet::new(&it).ok()).or(declared),
                    find,
                );
                if let Some(parameter) = parameter(find.name.as_deref(), text) {
                    draft.ready = false;
                    draft.flags.push(say!(
                        self.lang,
                        "This is one language for each {parameter}. Put in a value.",
                        "Das ist eine Sprache für jedes {parameter}. Setze einen Wert ein."
                    ));
                }
                draft
            }
            Form::Rules(text) | Form::Machine(text) => self.shown(text, declared, find),
            Form::Words(text) => self.converse(&format!("{text}."), declared),
            Form::Derived(text) => self.derived(text, find),
        };
        let needs_alphabet = matches!(&find.form, Form::Words(text) | Form::Expression(text) if formulas::universe(text).is_none() && (text.contains(['Σ', 'w']) || draft.description.is_some()));
        if find.has_doubtful_alphabet && (needs_alphabet || find.is_complemented) {
            draft.ready = false;
            draft.flags.push(assumed(&draft.exercise.alphabet, self.lang));
        }
        draft.ready &= find.unread.is_empty() && draft.exercise.parse().is_ok();
        self.named.extend(find.name.clone().map(|name| (name, draft.clone())));
        if find.is_complemented {
            let complement = meaning(&draft).map(|own| ExprKind::Not(Box::new(own)).into());
            let own = self.of_meaning(complement, &draft.exercise.alphabet);
            draft = SheetDraft {
                ready: own.ready && draft.ready,
                flags: [draft.flags, own.flags].concat(),
                ..own
            };
        }
        draft
    }

    fn with_naturals(&self, set: &str) -> String {
        let part = |(place, part): (usize, &str)| {
            let is_bare = place > 0
                && !part.trim_start().starts_with(['_', '^', '₀', '⁺', '+', '0', '∖', '∪']);
            format!("{}{part}", if is_bare && self.naturals_start_at_one { "⁺" } else { "" })
        };
        Vec::from_iter(set.split('ℕ').enumerate().map(part)).join("ℕ")
    }

    fn derived(&self, formula: &str, find: &Find) -> SheetDraft {
        let base = |name: &str| self.named.iter().rfind(|own| own.0 == name).map(|own| &own.1);
        let bases = Vec::from_iter(formulas::names(formula).filter_map(|own| base(&own.1)));
        let symbols = bases
            .first()
            .map(|it| it.exercise.alphabet.clone())
            .or(find.alphabet.clone())
            .unwrap_or_default();
        let is_alike = |own: &&SheetDraft| {
            Alphabet::new(&own.exercise.alphabet)
                .is_ok_and(|it| it.size() == symbols.chars().count() && it.encode(&symbols).is_ok())
        };
        let found = Alphabet::new(&symbols).ok().and_then(|alphabet| {
            derived::meaning(formula, &alphabet, |name| meaning(base(name).filter(is_alike)?))
        });
        let draft = self.of_meaning(found, &symbols);
        SheetDraft { ready: draft.ready && bases.iter().all(|own| own.ready), ..draft }
    }

    /// A converse exercise, whose sentence is the solution read out.
    fn of_meaning(&self, meaning: Option<Expr>, symbols: &str) -> SheetDraft {
        let shortest = |expr: Expr| {
            let alphabet = Alphabet::new(symbols).ok()?;
            let is_long = expr.parts().nth(SHORT_ENOUGH).is_some();
            let found = is_long
                .then(|| find_nile::expression(&Given::Nile(expr.clone()), &alphabet, self.lang));
            Some(found.flatten().unwrap_or(expr).to_string())
        };
        let solutions = Vec::from_iter(meaning.and_then(shortest));
        let flag = say!(
            self.lang,
            "This language is built from others. Write it out in full.",
            "Diese Sprache ist aus anderen gebildet. Schreibe sie vollständig hin."
        );
        let ready = !solutions.is_empty();
        let exercise = Exercise {
            alphabet: symbols.into(),
            converse: ready,
            solutions,
            ..Exercise::default()
        };
        SheetDraft {
            exercise,
            ready,
            flags: Vec::from_iter((!ready).then_some(flag)),
            ..SheetDraft::default()
        }
    }

    fn shown(&self, text: &str, declared: Option<Alphabet>, find: &Find) -> SheetDraft {
        let lang = self.lang;
        let (found, declared) = match import::read(text, declared.as_ref(), None, lang) {
            Err(error) if error.fault.is_foreign_symbol() => {
                // In `{u#v | u, v ∈ Σ*}`, Σ is only a part of the alphabet.
                let spelt = declared
                    .as_ref()
                    .filter(|_| matches!(find.form, Form::Expression(_)) && !text.contains("Σ_"));
                let text = spelt.map_or(text.into(), |own| text.replace('Σ', &own.to_string()));
                (import::read(&text, None, None, lang), None)
            }
            found => (found, declared),
        };
        let import::Conversion { source, notation, symbols, notes: mut flags, .. } = match found {
            Ok(mut imported) => imported.readings.remove(0),
            Err(error) if is_set_in_words(text) => {
                let mut draft = self.converse(text, declared);
                draft.flags.extend((!draft.ready).then(|| error.message(lang)));
                return draft;
            }
            Err(error) => {
                let shown =
                    Some(crate::notation::Source::guess(text)).filter(|it| it.kind().is_some());
                let exercise = Exercise {
                    alphabet: find.alphabet.clone().unwrap_or_default(),
                    shown,
                    ..Exercise::default()
                };
                return SheetDraft {
                    exercise,
                    flags: vec![error.message(lang)],
                    ..SheetDraft::default()
                };
            }
        };
        // Symbols outside the task's alphabet often mean that the text was misread.
        let is_usual = |symbol: char| "abcdxyz012#$()[]".contains(symbol);
        let is_expression = matches!(find.form, Form::Expression(_));
        // Among letters, 0 and 1 may stand for ∅ and ε.
        let mixes_kinds = symbols.contains(['0', '1']) && symbols.contains(char::is_alphabetic);
        let is_odd = is_expression && (mixes_kinds || !symbols.chars().all(is_usual));
        let lacks_alphabet = is_expression && text.contains(['Σ', 'Γ', '∈']) && symbols.len() < 2;
        let mut ready = declared.is_some() || !find.has_own_alphabet && !is_odd && !lacks_alphabet;
        let known = declared.as_ref().map_or(symbols.clone(), |own| own.symbols().iter().collect());
        if let Some(letter) = repeated_word(text, &known).filter(|_| is_expression) {
            ready = false;
            flags.push(say!(
                lang,
                "“{letter}” is read as any word, since the alphabet lacks it. If it is a symbol, change the alphabet.",
                "„{letter}“ wird als beliebiges Wort gelesen, da es im Alphabet fehlt. Falls es ein Zeichen ist, ändere das Alphabet."
            ));
        }
        // Beside `?` or a class, a `+` is likelier to repeat than to join.
        let is_mixed = matches!(find.form, Form::Expression(_))
            && text.contains(['?', '['])
            && notation.joins_by_plus();
        if notation.lacks_rules() || is_mixed {
            ready = false;
            flags.extend(notation.notes(lang));
        }
        flags.extend(declared.is_none().then(|| assumed(&symbols, lang)));
        let Some(alphabet) = declared.or(Alphabet::new(&symbols).ok()) else {
            return SheetDraft { flags, ..SheetDraft::default() };
        };
        let mut exercise =
            Exercise { alphabet: alphabet.symbols().iter().collect(), ..Exercise::default() };
        // Shown to a student, a condition in words would be the answer.
        let description = notation.has_prose().then(|| plain(&notation.show(lang).lines.concat()));
        let given = Given::Notation(Box::new(notation));
        let solution = find_nile::expression(&given, &alphabet, lang);
        match &description {
            Some(text) => {
                exercise
                    .solutions
                    .extend(solution.or(given.to_nile()).map(|expr| expr.to_string()));
                (exercise.converse, exercise.answer) = (true, Some(text.as_str().into()));
            }
            None => {
                exercise.solutions.extend(solution.map(|expr| expr.to_string()));
                exercise.shown = Some(source);
            }
        }
        SheetDraft { exercise, ready, description, flags, ..SheetDraft::default() }
    }

    fn converse(&self, text: &str, declared: Option<Alphabet>) -> SheetDraft {
        let (lang, mut flags) = (self.lang, Vec::new());
        let alphabet = declared.unwrap_or_else(|| {
            let names = |symbol: &str| {
                text.split(|it: char| !it.is_alphanumeric())
                    .any(|word| word.trim_end_matches('s') == symbol)
            };
            let is_binary = text.contains("bin")
                || (text.contains(['0', '1']) && !names("b") && !text.contains("a's"));
            let symbols = if is_binary {
                "01"
            } else if names("c") {
                "abc"
            } else {
                "ab"
            };
            flags.push(assumed(symbols, lang));
            Alphabet::new(symbols).expect("it has symbols")
        });
        let glossary = Glossary::new(self.glossary, &alphabet);
        let mut exercise = Exercise {
            alphabet: alphabet.symbols().iter().collect(),
            converse: true,
            answer: Some(text.into()),
            ..Exercise::default()
        };
        let (readings, is_sure) = match arbiter::weigh(text, &alphabet, lang, &[], &glossary) {
            Finding::Sure { readings, .. } => (readings, true),
            Finding::Unsure { guesses, refusal } => {
                flags.extend(guesses.is_empty().then(|| refusal.quoting(text, lang)));
                (guesses, false)
            }
        };
        let ready = is_sure && readings.len() == 1;
        if let Some(first) = readings.first() {
            exercise.solutions.push(first.expr.to_string());
            let first = describe::sentence(&first.expr, &alphabet, lang);
            flags.extend((!ready).then(|| match is_sure {
                true => say!(lang, "This can be read in more than one way. Please check the reading that was taken: {first}", "Das lässt sich verschieden lesen. Bitte prüfe die gewählte Lesart: {first}"),
                false => say!(lang, "The reading is a guess. Please check it.", "Die Lesart ist geraten. Bitte prüfe sie."),
            }));
        }
        SheetDraft {
            exercise,
            ready,
            description: Some(text.into()),
            flags,
            ..SheetDraft::default()
        }
    }
}

/// The draft's language in Nile.
fn meaning(draft: &SheetDraft) -> Option<Expr> {
    draft.exercise.parse().ok()?.solution.to_nile()
}

/// The k of `L_k = {… k …}`.
fn parameter(name: Option<&str>, set: &str) -> Option<char> {
    let index = name?.get(1..)?.parse::<char>().ok().filter(|it| "ijklmnp".contains(*it))?;
    set.split(|it: char| !it.is_alphabetic()).any(|word| word.chars().eq([index])).then_some(index)
}

/// The x of `x^n`, if the set takes it for a word and says of no variable that it is one.
fn repeated_word(set: &str, symbols: &str) -> Option<char> {
    let is_repeated = |letter: &char| {
        let mut powers = set.split(*letter).skip(1).filter_map(|rest| rest.strip_prefix('^'));
        powers.any(|power| !power.trim_start_matches('{').starts_with(['R', 'r', 'T']))
    };
    let has_words = set.split('∈').skip(1).any(|rest| !rest.trim_start().starts_with(['ℕ', 'N']));
    ('s'..='z').filter(|&letter| !has_words && !symbols.contains(letter)).find(is_repeated)
}

fn is_set_in_words(text: &str) -> bool {
    let is_word =
        |word: &&str| word.chars().count() > 3 && word.chars().any(|it| "eiou".contains(it));
    text.starts_with('{')
        && text
            .split(|it: char| !it.is_alphabetic() && it != '\\')
            .filter(|it| !it.contains('\\'))
            .any(|it| is_word(&it))
}

fn assumed(symbols: &str, lang: Lang) -> String {
    say!(
        lang,
        "No alphabet that fits was found, so “{symbols}” is assumed.",
        "Es wurde kein passendes Alphabet gefunden, daher wird „{symbols}“ angenommen."
    )
}
