//! Whether a reading and its sentence speak of the same words and numbers.

use crate::language::syntax::{Expr, ExprKind, Part, PredKind, TermKind};
use crate::sentences::network::Item;

/// These stand in Nile for "the empty word", "next", "a pair" and the like.
const LARGEST_UNSPOKEN_NUMBER: i64 = 2;
/// After one of these words, a sentence may name words and numbers that its meaning lacks.
const ASIDES: &str = "( : , ; - – . ¶ like such example examples eg instance so because since ie wie etwa also weil \
    denn da zb beispiel beispielsweise bspw dh";
const NEGATIONS: &str = "not no never neither without except cannot cant dont doesnt isnt arent mustnt none nowhere \
    avoid avoids rejects rejected forbidden nicht kein keine keinen keinem keiner nie niemals ohne ausser weder \
    nirgends nirgendwo verboten abgelehnt";

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Account {
    /// Words, symbols and numbers of the reading that nothing in the sentence gives.
    pub invented: u32,
    /// Words and numbers in the sentence's main clause that the reading does without.
    pub ignored: u32,
    /// The same, where they may be examples.
    pub passed_over: u32,
    /// Words and numbers of the reading that the sentence gives only in other terms.
    pub derived: u32,
    /// How many more negations one of the two has.
    pub negations_apart: u32,
}

impl Account {
    pub fn of(reading: &Expr, items: &[Item]) -> Self {
        let (words, numbers) = (words(reading), numbers(reading));
        let said = Vec::from_iter(items.iter().filter(|item| item.span.start < item.span.end));
        let said_words = Vec::from_iter(said.iter().filter_map(|item| item.word.as_deref()));
        let said_numbers = Vec::from_iter(said.iter().filter_map(|item| item.number));
        let mut account = Self::default();

        for word in words.iter().filter(|word| !said_words.contains(&word.as_str())) {
            let is_named = |symbol| said_words.iter().any(|own| own.contains(symbol));
            // "A double letter" and "three equal symbols" name no symbol, but then treat all alike.
            let is_short =
                word.chars().count() as i64 <= said_numbers.iter().copied().fold(3, i64::max) + 1;
            *if is_short || word.chars().all(is_named) {
                &mut account.derived
            } else {
                &mut account.invented
            } += 1;
        }
        let lengths = said_words.iter().map(|word| word.chars().count() as i64);
        let given = Vec::from_iter(said_numbers.iter().copied().chain(lengths).chain([0, 1]));
        for &number in numbers
            .iter()
            .filter(|&&own| own > LARGEST_UNSPOKEN_NUMBER && !said_numbers.contains(&own))
        {
            let makes = |(&one, &other): (&i64, &i64)| {
                [one.saturating_add(other), one - other, one.saturating_mul(other)]
                    .contains(&number)
            };
            let is_made = number == 3
                || given
                    .iter()
                    .flat_map(|one| given.iter().map(move |other| (one, other)))
                    .any(makes);
            *if is_made { &mut account.derived } else { &mut account.invented } += 1;
        }

        let main_clause = said.iter().position(|item| is_in(ASIDES, item)).unwrap_or(said.len());
        for (place, item) in said.iter().enumerate() {
            let word =
                item.word.as_deref().filter(|word| item.is_surely_word && word.chars().count() > 1);
            let number =
                item.number.filter(|&own| own > LARGEST_UNSPOKEN_NUMBER && item.word.is_none());
            let lacks_word = word.is_some_and(|word| !words.iter().any(|own| own.contains(word)));
            let is_near = |own: i64| number.is_some_and(|number| (own - number).abs() <= 1);
            let lacks_number = number.is_some()
                && !numbers
                    .iter()
                    .copied()
                    .chain(words.iter().map(|word| word.chars().count() as i64))
                    .any(is_near);
            // "Three blocks" may be three parts, and "abab" a word that shows a pattern.
            let is_essential = place < main_clause
                && number.is_none_or(|own| own > 4)
                && words.iter().all(|own| own.len() != 1 || lacks_number);
            if lacks_word || lacks_number {
                *if is_essential { &mut account.ignored } else { &mut account.passed_over } += 1;
            }
        }
        let denials = said.iter().filter(|item| is_in(NEGATIONS, item)).count();
        account.negations_apart =
            denials.abs_diff(reading.parts().filter(is_negation).count()) as u32;
        account
    }

    pub fn is_sound(self) -> bool {
        self.invented == 0 && self.ignored == 0
    }
}

fn is_in(list: &str, item: &Item) -> bool {
    list.split(' ').any(|own| own == item.text)
}

fn words(reading: &Expr) -> Vec<String> {
    let words = |part| match part {
        Part::Expr(Expr { kind: ExprKind::Word(word), .. }) => vec![word.clone()],
        Part::Expr(Expr { kind: ExprKind::Balanced(pairs), .. }) => {
            pairs.as_flattened().iter().map(char::to_string).collect()
        }
        _ => Vec::new(),
    };
    reading.parts().flat_map(words).collect()
}

fn numbers(reading: &Expr) -> Vec<i64> {
    let number = |part| match part {
        Part::Term(term) if let TermKind::Number(number) = term.kind => Some(number),
        Part::Term(term) if let TermKind::Value(base) = term.kind => {
            Some(base.into()).filter(|&base| base != 10)
        }
        Part::Pred(pred) if let PredKind::Congruent { modulus, .. } = pred.kind => Some(modulus),
        _ => None,
    };
    reading.parts().filter_map(number).collect()
}

fn is_negation(part: &Part) -> bool {
    use crate::language::syntax::Comparison::NotEqual;
    match part {
        Part::Expr(expr) => matches!(expr.kind, ExprKind::Not(_)),
        Part::Pred(pred) => {
            matches!(
                pred.kind,
                PredKind::Not(_)
                    | PredKind::Compare(NotEqual, _)
                    | PredKind::Congruent { negated: true, .. }
            )
        }
        Part::Term(_) => false,
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::base::alphabet::Alphabet;
    use crate::language::syntax::parse;
    use crate::sentences::network::items;

    #[test]
    fn a_reading_may_neither_invent_nor_ignore() {
        let alphabet = Alphabet::new("abc").unwrap();
        for (text, nile, is_sound) in [
            ("at least five a's", "HAS(>=5,a)", true),
            ("at least five a's", "HAS(>=8,a)", false),
            ("at least five a's", "HAS(a)", false),
            ("the fifth symbol from the end is an a", "AT(LEN-4,a)", true),
            ("they contain abba and end with cc", "END(cc)", false),
            ("they end with cc, like abbacc", "END(cc)", true),
            ("they contain abba", "HAS(abba)&END(ccccc)", false),
        ] {
            let account = Account::of(&parse(nile, &alphabet).unwrap(), &items(text, &alphabet));
            assert_eq!(account.is_sound(), is_sound, "{text}: {nile}");
        }
    }
}
