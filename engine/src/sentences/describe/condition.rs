//! An expression as a condition on the word: "contains three a's in a row".

use super::Describer;
use super::amount::Counting;
use super::clause::{Clause, Form, Junction};
use super::grammar::{Case, Number, Phrase, Verb};
use super::neighbours::as_neighbours;
use super::noun::{is_fixed_length, symbols};
use super::text::{Text, text};
use crate::base::locale::Lang;
use crate::language::edit::finite_words;
use crate::language::syntax::{
    Comparison, Counter, Expr, ExprKind, Part, Portion, Pred, PredKind, TermKind,
};

/// Anything deeper stays a formula. Nobody could follow it in words, and some wordings name a part
/// twice, which would double the sentence at each level.
const MAX_CLAUSE_DEPTH: usize = 8;

/// The comparison and the number, if the predicate is just that.
pub(crate) fn constant_bound(pred: &Pred) -> Option<(Comparison, i64)> {
    match &pred.kind {
        PredKind::Compare(comparison, term) => match term.kind {
            TermKind::Number(n) => Some((*comparison, n)),
            _ => None,
        },
        _ => None,
    }
}

/// Whether "contains x" would be read rightly. In "contains exactly two a's followed by a b", it
/// would seem that no third a may stand before them.
fn reads_as_factor(x: &Expr) -> bool {
    match &x.kind {
        ExprKind::Counted(Counter::Rep, Some(pred), _) => {
            matches!(pred.kind, PredKind::Compare(Comparison::AtLeast | Comparison::Greater, _))
        }
        ExprKind::Concat(xs) => xs.iter().take(1).chain(xs.last()).all(reads_as_factor),
        ExprKind::Or(xs) => xs.iter().all(reads_as_factor),
        ExprKind::Test(..) => false,
        _ => true,
    }
}

impl Describer<'_> {
    pub(crate) fn clause(&self, x: &Expr) -> Clause {
        let depth = self.depth.replace(self.depth.get() + 1);
        let clause = if depth < MAX_CLAUSE_DEPTH || finite_words(x).is_some() {
            self.worded(x)
        } else {
            let formula = Text::variable(&x.to_string());
            Clause::does(Verb::Have, text!(self.lang, "the form {0}", "die Form {0}", formula))
        };
        self.depth.set(depth);
        clause.tagged(self.numbers.of(Part::Expr(x)))
    }

    fn worded(&self, x: &Expr) -> Clause {
        let lang = self.lang;
        let pair = |x, y| Box::new([self.clause(x), self.clause(y)]);
        let all =
            |junction, xs: &[Expr]| Clause::joined(junction, xs.iter().map(|x| self.clause(x)));
        let be = |en, de| Clause::does(Verb::Be, Text::from(lang.pick(en, de)));
        match &x.kind {
            ExprKind::Word(word) => self.equals(Text::word(word)),
            ExprKind::WordVariable(name) => self.equals(Text::variable(name)),
            ExprKind::Eps => be("empty", "leer"),
            ExprKind::True => be("arbitrary", "beliebig"),
            ExprKind::False => be("impossible", "unmöglich"),
            ExprKind::Any => Clause::does(Verb::Have, text!(lang, "length 1", "die Länge 1")),
            ExprKind::Palindrome => Clause::does(Verb::BePalindrome, Text::default()),
            ExprKind::Balanced(pairs) => self.balanced(pairs),
            ExprKind::Not(inner) => self.negation(inner),
            ExprKind::And(xs) => all(Junction::And, xs),
            ExprKind::Or(xs) => all(Junction::Or, xs),
            ExprKind::Implies(x, y) => Form::If(pair(x, y)).into(),
            ExprKind::Iff(x, y) => Form::Iff(pair(x, y)).into(),
            ExprKind::Xor(x, y) => Form::Xor(pair(x, y)).into(),
            ExprKind::Concat(_) => self.consists_of(self.noun(x, Case::Dative)),
            ExprKind::Counted(counter, pred, x) => self.counted(*counter, pred.as_ref(), x),
            ExprKind::Alternate(x, y) => self.alternation(x, y),
            ExprKind::Cons(items) => self.composition(items),
            ExprKind::Alph(symbols, x) if x.kind == ExprKind::True => self.only(symbols),
            ExprKind::Alph(symbols, x) => {
                Clause::joined(Junction::And, [self.only(symbols), self.clause(x)])
            }
            ExprKind::Range(from, to, x) => self.range(from, to, x),
            ExprKind::At(place, x) => self.at(place, x),
            ExprKind::Test(term, pred) => self.test(term, pred),
            ExprKind::Quantified(..) => self.quantified(x),
            ExprKind::Reverse(x) => self.reversal(x),
            ExprKind::Subsequence(x) => {
                let noun = self.closed_noun(x, Case::Accusative);
                let object = text!(lang, "{0} as a subsequence", "{0} als Teilfolge", &noun);
                let denial = (lang == Lang::De).then(|| noun + " nicht als Teilfolge");
                Clause::deniable(Verb::Contain, object, denial)
            }
            ExprKind::Every(portion, x) => self.every(*portion, x),
            ExprKind::EveryBlock(x, y) => {
                let block = self.block_unit(x, None).one;
                self.each(text!(lang, "every {0}", "jeder {0}", block), self.clause(y))
            }
        }
    }

    fn equals(&self, word: Text) -> Clause {
        Clause::does(Verb::Be, text!(self.lang, "equal to {0}", "gleich {0}", word))
    }

    fn consists_of(&self, phrase: Phrase) -> Clause {
        Clause::does(Verb::Consist, phrase.after(self.lang.pick("of ", "aus ")))
    }

    fn negation(&self, x: &Expr) -> Clause {
        if let ExprKind::Counted(counter, None, inner) = &x.kind
            && let ExprKind::Not(condition) = &inner.kind
            && let Some(portion) = portion(*counter)
        {
            return self.every(portion, condition);
        }
        if let Some(neighbours) = as_neighbours(x) {
            return self.clause(&neighbours);
        }
        match &x.kind {
            ExprKind::Iff(x, y) => Form::Xor(Box::new([self.clause(x), self.clause(y)])).into(),
            // A sum has no verb to take the "not".
            ExprKind::Test(
                term,
                Pred { kind: PredKind::Congruent { negated, remainder, modulus }, .. },
            ) if matches!(term.kind, TermKind::Arithmetic(..) | TermKind::Value(_)) => {
                let (negated, remainder, modulus) = (!negated, remainder.clone(), *modulus);
                self.test(term, &PredKind::Congruent { negated, remainder, modulus }.into())
            }
            _ => self.clause(x).negated(),
        }
    }

    fn only(&self, symbols: &[char]) -> Clause {
        let plurals = symbols.iter().map(|&symbol| self.letter_unit(symbol).many);
        let plurals = Text::list(plurals, ", ", Junction::And.word(self.lang));
        Clause::does(Verb::Consist, text!(self.lang, "only of {0}", "nur aus {0}", plurals))
    }

    pub(super) fn counted(&self, counter: Counter, pred: Option<&Pred>, x: &Expr) -> Clause {
        let bound = pred.map(constant_bound);
        match (counter, pred, bound) {
            (Counter::Rep, _, None | Some(Some((Comparison::AtLeast, 0))))
                if symbols(x).is_some_and(|symbols| symbols.len() > 1) =>
            {
                self.only(&symbols(x).unwrap_or_default())
            }
            (Counter::Rep, ..) => self.consists_of(self.repetition(pred, x, Case::Dative)),
            (Counter::Has, _, Some(Some((Comparison::Equal, 0)))) => self.has(x).negated(),
            (Counter::Has, None, _) | (Counter::Has, _, Some(Some((Comparison::AtLeast, 1)))) => {
                self.has(x)
            }
            (Counter::Has, Some(pred), _)
                if let Some(ratio) =
                    self.ratio(&TermKind::Count(Box::new(x.clone())).into(), pred) =>
            {
                ratio
            }
            (Counter::Has, Some(pred), _) => {
                let unit = self.unit(x, Counting::Occurrences);
                Clause::does(Verb::Contain, self.amount(pred, &unit, Case::Accusative, true))
            }
            (Counter::Begin | Counter::End, ..) => self.edge(counter, pred, x),
        }
    }

    fn has(&self, x: &Expr) -> Clause {
        let lang = self.lang;
        if symbols(x).is_some_and(|symbols| symbols.len() == 1) || x.kind == ExprKind::Any {
            let unit = self.unit(x, Counting::Occurrences);
            let ein = Case::Accusative.ein(unit.gender);
            let object = text!(lang, "at least one {1}", "mindestens {0} {1}", ein, &unit.one);
            let denial = text!(lang, "no {1}", "k{0} {1}", ein, unit.one);
            return Clause::deniable(Verb::Contain, object, Some(denial));
        }
        if let ExprKind::Concat(xs) = &x.kind
            && let [first, gap, second] = xs.as_slice()
            && gap.kind == ExprKind::True
            && [first, second].into_iter().all(|x| finite_words(x).is_some())
        {
            let later = self.closed_noun(second, Case::Accusative);
            let earlier = self.closed_noun(first, Case::Dative);
            let object =
                text!(lang, "{0} somewhere after {1}", "irgendwo nach {1} {0}", &later, &earlier);
            let denial =
                text!(lang, "{0} nowhere after {1}", "nirgends nach {1} {0}", later, earlier);
            return Clause::deniable(Verb::Contain, object, (lang == Lang::De).then_some(denial));
        }
        if let ExprKind::Concat(xs) = &x.kind
            && let Some(object) = self.spelled_out(xs)
        {
            return Clause::does(Verb::Contain, object);
        }
        if let Some(run) = self.run(x, Case::Accusative) {
            return Clause::does(Verb::Contain, run);
        }
        if !self.has_noun(x) || !reads_as_factor(x) {
            return self.has_portion(Portion::Factor, x);
        }
        let noun = self.noun(x, Case::Accusative);
        let denial = match (&x.kind, lang) {
            (ExprKind::Or(xs), _) => {
                let nouns = xs.iter().map(|x| self.closed_noun(x, Case::Accusative));
                let nor = lang.pick(" nor ", " noch ");
                Some(Text::from(lang.pick("neither ", "weder ")) + Text::list(nouns, nor, nor))
            }
            (ExprKind::Word(_), Lang::De) => Some(noun.head.clone() + " nicht"),
            (_, Lang::De) => Some(Text::from("nirgends ") + &noun.head),
            _ => None,
        };
        Clause::deniable(Verb::Contain, noun, denial)
    }

    /// "Contain an a, then a b, then a c" would leave open whether anything may stand between them.
    fn spelled_out(&self, xs: &[Expr]) -> Option<Text> {
        let lang = self.lang;
        let word = |x: &Expr| match &x.kind {
            ExprKind::Word(word) => Some(Text::word(word).tagged(self.numbers.of(Part::Expr(x)))),
            _ => None,
        };
        let is_scattered =
            xs.len() % 2 == 1 && xs.iter().skip(1).step_by(2).all(|gap| gap.kind == ExprKind::True);
        let (step, en, de) = match is_scattered {
            true => (
                2,
                "{0} in this order (with anything in between)",
                "{0} in dieser Reihenfolge (mit beliebigen Zeichen dazwischen)",
            ),
            false => (1, "{0} directly after one another", "{0} direkt hintereinander"),
        };
        let words: Vec<_> = xs.iter().step_by(step).map(word).collect::<Option<_>>()?;
        (words.len() > 2)
            .then(|| text!(lang, en, de, Text::list(words, ", ", Junction::And.word(lang))))
    }

    /// "three a's in a row", for a repetition that may go on beyond its count.
    fn run(&self, x: &Expr, case: Case) -> Option<Text> {
        let ExprKind::Counted(Counter::Rep, Some(pred), item) = &x.kind else { return None };
        let PredKind::Compare(comparison, term) = &pred.kind else { return None };
        let rises =
            matches!(comparison, Comparison::Equal | Comparison::AtLeast | Comparison::Greater);
        let few =
            matches!(term.kind, TermKind::Number(0 | 1)) && *comparison != Comparison::Greater;
        (rises && !few && self.is_bound(pred) && is_fixed_length(item)).then(|| {
            let amount = self.amount(pred, &self.unit(item, Counting::Copies), case, false).whole();
            text!(self.lang, "{0} in a row", "{0} hintereinander", amount)
                .tagged(self.numbers.of(Part::Expr(x)))
        })
    }

    fn edge(&self, counter: Counter, pred: Option<&Pred>, x: &Expr) -> Clause {
        let (verb, portion) = match counter {
            Counter::Begin => (Verb::Start, Portion::Prefix),
            _ => (Verb::End, Portion::Suffix),
        };
        let noun = match pred {
            Some(pred) => self.amount(pred, &self.unit(x, Counting::Copies), Case::Dative, true),
            None if self.has_noun(x) && reads_as_factor(x) => self.noun(x, Case::Dative),
            None => return self.has_portion(portion, x),
        };
        Clause::does(verb, noun.after(self.lang.pick("with ", "mit ")))
    }

    fn portion_name(&self, portion: Portion) -> &'static str {
        match portion {
            Portion::Prefix => self.lang.pick("prefix", "Präfix"),
            Portion::Suffix => self.lang.pick("suffix", "Suffix"),
            Portion::Factor => self.lang.pick("substring", "Teilwort"),
        }
    }

    fn has_portion(&self, portion: Portion, x: &Expr) -> Clause {
        let name = self.portion_name(portion);
        let object = self.thing_that(text!(self.lang, "a {0}", "ein {0}", name), x);
        Clause::deniable(Verb::Have, object, Some(text!(self.lang, "no {0}", "kein {0}", name)))
    }

    fn every(&self, portion: Portion, x: &Expr) -> Clause {
        let subject = text!(self.lang, "every {0}", "jedes {0}", self.portion_name(portion));
        if let ExprKind::Implies(premise, then) = &x.kind
            && let ExprKind::Test(length, pred) = &premise.kind
            && let (TermKind::Len, Some((Comparison::Equal, n))) =
                (&length.kind, constant_bound(pred))
        {
            let length = text!(self.lang, " of length {0}", " der Länge {0}", n.to_string());
            return self.each(
                subject + length.tagged(self.numbers.of(Part::Expr(premise))),
                self.clause(then),
            );
        }
        self.each(subject, self.clause(x))
    }

    /// `subject` is in the nominative and the singular.
    fn each(&self, subject: Text, clause: Clause) -> Clause {
        let lang = self.lang;
        // "Every prefix does not …" can be read in two ways.
        let direct = clause.said_of(lang, subject.clone());
        direct.filter(|_| !matches!(clause.form, Form::Does { negated: true, .. })).unwrap_or_else(
            || {
                let relative = clause.relative(lang, Number::Singular);
                let tail = if clause.is_closed() {
                    text!(lang, " {0}", ", {0},", relative)
                } else {
                    Text::from(" ") + relative.bracketed()
                };
                let word = Phrase { head: lang.pick("a word", "ein Wort").into(), tail };
                Clause::fact(subject, lang.pick("is", "ist"), word)
            },
        )
    }

    fn balanced(&self, pairs: &[[char; 2]]) -> Clause {
        let lang = self.lang;
        let names = pairs.iter().map(|pair| Text::word(&String::from_iter(pair)));
        let names =
            names.reduce(|all, next| all + Junction::And.word(lang) + next).unwrap_or_default();
        let (en, de) = match pairs {
            [_] => ("properly nested in the pair {0}", "im Paar {0} korrekt geklammert"),
            _ => ("properly nested in the pairs {0}", "in den Paaren {0} korrekt geklammert"),
        };
        Clause::does(Verb::Be, text!(lang, en, de, names))
    }

    fn alternation(&self, x: &Expr, y: &Expr) -> Clause {
        let name = |x: &Expr| match symbols(x).as_deref() {
            Some([_]) => self.unit(x, Counting::Copies).one,
            _ => self.closed_noun(x, Case::Dative),
        };
        let (en, de) = ("of {0} and {1} in alternation", "abwechselnd aus {0} und {1}");
        Clause::does(Verb::Consist, text!(self.lang, en, de, name(x), name(y)))
    }

    fn composition(&self, items: &[(Option<Pred>, Expr)]) -> Clause {
        let lang = self.lang;
        let and = Junction::And.word(lang);
        let counted = items.iter().any(|(pred, _)| pred.is_some());
        if counted && items.iter().all(|(_, x)| symbols(x).is_some()) {
            let amounts = items.iter().map(|(pred, x)| {
                let unit = self.unit(x, Counting::Copies);
                let Some(pred) = pred else { return self.any_number_of(&unit, Case::Dative) };
                self.amount(pred, &unit, Case::Dative, true).whole()
            });
            let amounts = Text::list(amounts, ", ", and);
            let object =
                text!(lang, "of {0} in any order", "in beliebiger Reihenfolge aus {0}", amounts);
            return Clause::does(Verb::Consist, object);
        }
        // In "copies of ab and c's", the c's would seem to be copied too.
        let (single, longer): (Vec<_>, Vec<_>) =
            items.iter().partition(|(_, x)| symbols(x).is_some());
        let plurals =
            single.iter().chain(&longer).map(|(_, x)| self.unit(x, Counting::Copies).many_dative);
        let plurals = Text::list(plurals, ", ", and);
        let made_of =
            Clause::does(Verb::Consist, text!(lang, "only of {0}", "nur aus {0}", plurals));
        let counts = (items.iter())
            .filter_map(|(pred, x)| Some(self.counted(Counter::Has, Some(pred.as_ref()?), x)));
        Clause::joined(Junction::And, std::iter::once(made_of).chain(counts))
    }

    fn reversal(&self, x: &Expr) -> Clause {
        let lang = self.lang;
        let mirror = Text::from(lang.pick("the reverse of ", "das Spiegelbild von "));
        let original = match x.kind {
            ExprKind::Word(_) | ExprKind::WordVariable(_) => self.noun(x, Case::Dative),
            _ => self.thing_that(lang.pick("a word", "einem Wort").into(), x),
        };
        Clause::does(Verb::Be, Phrase { head: mirror + original.head, tail: original.tail })
    }
}

fn portion(counter: Counter) -> Option<Portion> {
    match counter {
        Counter::Begin => Some(Portion::Prefix),
        Counter::End => Some(Portion::Suffix),
        Counter::Has => Some(Portion::Factor),
        Counter::Rep => None,
    }
}
