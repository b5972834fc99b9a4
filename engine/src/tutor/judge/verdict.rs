//! One meaning against the exercise.

use serde::{Deserialize, Serialize};

use super::{Judge, Mark};
use crate::base::budget::Budget;
use crate::base::locale::{Lang, Message};
use crate::language::syntax;
use crate::notation::{Agreement, Given, Notation, Source, find_nile};
use crate::solve::decide;
use crate::tutor::course::{Fault, Parsed};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Verdict {
    Right {
        proof: String,
    },
    Wrong(Witness),
    Undecided {
        checked_len: usize,
        /// True only where that is proved.
        #[serde(default)]
        no_missing: bool,
        #[serde(default)]
        no_extra: bool,
    },
}

/// A word on which answer and language disagree.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Witness {
    pub word: String,
    pub in_language: bool,
    /// Whether it is proved that no word differs the other way round.
    #[serde(default)]
    pub is_one_sided: bool,
}

/// One way to take an answer, and how it fares.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Meaning {
    /// Nile, or typed notation.
    pub language: Source,
    pub verdict: Verdict,
    /// A word too many, and a missing one, as far as there are such.
    pub witnesses: Vec<Witness>,
}

impl Verdict {
    pub fn mark(&self) -> Mark {
        match self {
            Self::Right { .. } => Mark::Right,
            Self::Wrong(_) => Mark::Wrong,
            Self::Undecided { .. } => Mark::Undecided,
        }
    }
}

impl Message for Verdict {
    /// How it was proved, how far it was searched, or a word that differs.
    fn message(&self, lang: Lang) -> String {
        let (verdict, word) = match self.clone() {
            Self::Right { proof } => return proof,
            Self::Wrong(Witness { word, in_language, .. }) => {
                (decide::Verdict::Different, Some((word, in_language)))
            }
            Self::Undecided { checked_len, .. } => {
                (decide::Verdict::Undecided { checked_len }, None)
            }
        };
        Agreement { verdict, word }.message(lang)
    }
}

impl Judge<'_> {
    /// `language` is one that the judge has read.
    pub fn meaning(&mut self, language: Source) -> Result<Meaning, Box<Fault>> {
        if let Some(known) = self.known.get(language.text()) {
            return Ok(known.clone());
        }
        let (verdict, witnesses) = match self.given(&language) {
            Some(attempt) => self.compare(&attempt)?,
            None => (
                Verdict::Undecided { checked_len: 0, no_missing: false, no_extra: false },
                Vec::new(),
            ),
        };
        let meaning = Meaning { language, verdict, witnesses };
        self.known.insert(meaning.language.text().into(), meaning.clone());
        Ok(meaning)
    }

    pub fn given(&self, language: &Source) -> Option<Given> {
        let (text, alphabet) = (language.text(), &self.parsed.alphabet);
        Some(match language.kind() {
            Some(kind) => {
                Given::Notation(Box::new(Notation::parse(kind, text, Some(alphabet)).ok()?))
            }
            None => Given::Nile(syntax::parse(text, alphabet).ok()?),
        })
    }

    /// The solutions denote one language, but a proof may be found for only one of their shapes.
    fn compare(&self, attempt: &Given) -> Result<(Verdict, Vec<Witness>), Box<Fault>> {
        let Parsed { alphabet, shown, solutions, .. } = self.parsed;
        let shown = shown.clone().map(|shown| Given::Notation(Box::new(shown)));
        // The shown form helps with an answer in a notation, which may have the very same rules.
        let as_solution = shown.clone().filter(|_| solutions.is_empty() || self.is_converse);
        // A grammar's own Nile has other proofs than its rules.
        let described = shown.iter().filter(|own| solutions.is_empty() && own.needs_stack());
        let described = described
            .filter_map(|own| find_nile::expression(own, alphabet, self.lang))
            .map(Given::Nile);
        let (mut checked_len, mut no_missing, mut no_extra) = (0, false, false);
        for solution in
            solutions.iter().cloned().map(Given::Nile).chain(as_solution).chain(described)
        {
            let Ok(found) = solution.compare(attempt, alphabet, &Budget::default()) else {
                continue;
            };
            match found.verdict {
                decide::Verdict::Equivalent(proof) => {
                    return Ok((Verdict::Right { proof: proof.message(self.lang) }, Vec::new()));
                }
                decide::Verdict::Undecided { checked_len: own } => {
                    checked_len = checked_len.max(own)
                }
                decide::Verdict::Different => {}
            }
            (no_missing, no_extra) = (no_missing || found.no_missing, no_extra || found.no_extra);
            let is_one_sided = no_missing || no_extra;
            let sides = [(found.extra, false), (found.missing, true)].into_iter();
            let witnesses: Vec<_> = sides
                .filter_map(|(word, in_language)| {
                    Some(Witness { word: word?, in_language, is_one_sided })
                })
                .collect();
            if let Some(first) =
                witnesses.iter().min_by_key(|own| own.word.chars().count()).cloned()
            {
                if shown
                    .as_ref()
                    .is_some_and(|shown| self.holds(shown, &first.word) == Some(!first.in_language))
                {
                    return Err(Fault::SolutionDiffers(first.word).into());
                }
                return Ok((Verdict::Wrong(first), witnesses));
            }
        }
        Ok((Verdict::Undecided { checked_len, no_missing, no_extra }, Vec::new()))
    }

    /// A word that shows each of several meanings wrong.
    pub(super) fn refutation(&self, meanings: &[Meaning]) -> Option<Witness> {
        if meanings.len() < 2 || meanings.iter().any(|meaning| meaning.witnesses.is_empty()) {
            return None;
        }
        let languages: Vec<_> =
            meanings.iter().map(|own| self.given(&own.language)).collect::<Option<_>>()?;
        let refutes = |witness: &&Witness| {
            languages.iter().all(|own| self.holds(own, &witness.word) == Some(!witness.in_language))
        };
        let candidates = meanings.iter().flat_map(|meaning| &meaning.witnesses);
        let shortest =
            candidates.filter(refutes).min_by_key(|witness| witness.word.chars().count())?;
        Some(Witness { is_one_sided: false, ..shortest.clone() })
    }

    fn holds(&self, language: &Given, word: &str) -> Option<bool> {
        let alphabet = &self.parsed.alphabet;
        language
            .acceptor(alphabet)
            .ok()?
            .accepts(&alphabet.encode(word).ok()?, &Budget::default())
            .ok()
    }
}
