//! Further examples made from a written one. Those that differ in one word teach the network to
//! heed that word, and not to offer a well-known language whatever was said.

use fastrand::Rng;
use nile::language::syntax::{self, Expr, ExprKind, Style};
use nile::sentences::arbiter::OPEN_ENDS;
use nile::sentences::describe;

use crate::lessons::Example;

const SWAP_SHARE: f64 = 0.3;
const JOIN_SHARE: f64 = 0.16;
const READ_BACK_SHARE: f64 = 0.04;
const CUT_SHARE: f64 = 0.02;
const TYPO_SHARE: f64 = 0.12;
/// A longer sentence may say a thing twice, and then one swap would make it contradict itself.
const SWAPPABLE_CHARS: usize = 130;

/// In each row, any phrase can take another's place, if its piece of Nile does too.
const SWAPS: &[&[(&str, &str)]] = &[
    &[("at least", ">="), ("at most", "<="), ("exactly", "=")],
    &[("no fewer than", ">="), ("no more than", "<=")],
    &[("minimum", ">="), ("maximum", "<=")],
    &[("more", ">"), ("fewer", "<")],
    &[("greater", ">"), ("less", "<")],
    &[("longer", ">"), ("shorter", "<")],
    &[("mindestens", ">="), ("höchstens", "<="), ("genau", "=")],
    &[("wenigstens", ">="), ("maximal", "<="), ("exakt", "=")],
    &[("mehr", ">"), ("weniger", "<")],
    &[("größer", ">"), ("kleiner", "<")],
    &[("länger", ">"), ("kürzer", "<")],
    &[("even", "EVEN"), ("odd", "ODD")],
    &[("gerade", "EVEN"), ("ungerade", "ODD")],
    &[("gerader", "EVEN"), ("ungerader", "ODD")],
    &[("geraden", "EVEN"), ("ungeraden", "ODD")],
    &[("start with", "BEGIN"), ("end with", "END")],
    &[("starts with", "BEGIN"), ("ends with", "END")],
    &[("beginning with", "BEGIN"), ("ending with", "END")],
    &[("prefix", "BEGIN"), ("suffix", "END"), ("substring", "HAS"), ("subsequence", "SUBSEQ")],
    &[("prefix", "EVERYPREFIX"), ("suffix", "EVERYSUFFIX")],
    &[("beginnen", "BEGIN"), ("enden", "END")],
    &[("beginnt", "BEGIN"), ("endet", "END")],
    &[("am Anfang", "BEGIN"), ("am Ende", "END")],
    &[("Präfix", "BEGIN"), ("Suffix", "END"), ("Teilwort", "HAS")],
    &[("Präfix", "EVERYPREFIX"), ("Suffix", "EVERYSUFFIX")],
    &[
        ("two", "2"),
        ("three", "3"),
        ("four", "4"),
        ("five", "5"),
        ("six", "6"),
        ("seven", "7"),
        ("ten", "10"),
    ],
    &[
        ("zwei", "2"),
        ("drei", "3"),
        ("vier", "4"),
        ("fünf", "5"),
        ("sechs", "6"),
        ("acht", "8"),
        ("neun", "9"),
    ],
    &[
        ("2", "2"),
        ("3", "3"),
        ("4", "4"),
        ("5", "5"),
        ("8", "8"),
        ("11", "11"),
        ("15", "15"),
        ("100", "100"),
    ],
    &[("twice", "2"), ("three times", "3"), ("four times", "4")],
    &[("doppelt", "2"), ("dreimal", "3"), ("viermal", "4")],
];
/// A sentence with one of these gives an example or says a thing again.
const RESTATING: [&str; 14] = [
    "(", ":", "e.g", "i.e", " like ", "such as", "example", " so ", "z.B", "z. B", "d.h", "d. h",
    " also ", "Beispiel",
];
/// After one of these, the rest of a sentence is a condition that can be joined to another.
const RELATIVES: [&str; 8] =
    [" that ", " which ", " where ", " with ", ", die ", ", bei denen ", ", in denen ", " mit "];

/// The example itself, perhaps with a typo, and now and then another beside it.
pub fn of(example: Example, partners: &[Example], random: &mut Rng) -> Vec<Example> {
    let mut all = vec![example.clone()];
    if random.f64() < SWAP_SHARE {
        all.extend(swapped(&example, random));
    }
    if random.f64() < JOIN_SHARE {
        all.extend(joined(partners, random));
    }
    if random.f64() < READ_BACK_SHARE {
        let read_back =
            |label| describe::sentence(label, &example.alphabet, example.lang).to_string();
        all.extend(
            example.label.iter().map(|label| Example { text: read_back(label), ..example.clone() }),
        );
    }
    if random.f64() < CUT_SHARE {
        all.extend(cut_off(&example, random));
    }
    for own in &mut all {
        if random.f64() < TYPO_SHARE {
            own.text = with_typo(&own.text, random);
        }
    }
    all
}

/// Where `phrase` stands in `text` as whole words.
fn places<'a>(text: &'a str, phrase: &'a str) -> impl Iterator<Item = usize> + 'a {
    text.match_indices(phrase).map(|own| own.0).filter(move |&at| {
        !text[..at].ends_with(char::is_alphanumeric)
            && !text[at + phrase.len()..].starts_with(char::is_alphanumeric)
    })
}

fn swapped(example: &Example, random: &mut Rng) -> Option<Example> {
    let Example { text, alphabet, label, .. } = example;
    if text.len() > SWAPPABLE_CHARS || RESTATING.iter().any(|sign| text.contains(sign)) {
        return None;
    }
    let mut pieces = syntax::pieces(label.as_ref()?, Style::Ascii);
    let is_piece = |piece: &syntax::Piece, nile: &str| {
        piece.role != syntax::Role::Word && piece.text.trim() == nile
    };
    // The phrase must be the only one of its row, and its piece must stand once.
    let fitting = SWAPS.iter().flat_map(|row| row.iter().map(move |own| (row, own))).filter(
        |(row, (phrase, nile))| {
            places(text, phrase).count() == 1
                && pieces.iter().filter(|piece| is_piece(piece, nile)).count() == 1
                && row.iter().all(|other| other.0 == *phrase || places(text, other.0).count() == 0)
                && !alphabet.contains(phrase.chars().next().unwrap_or_default())
                    | (phrase.len() > 2)
        },
    );
    let (row, (phrase, nile)) = random.choice(Vec::from_iter(fitting))?;
    let (new_phrase, new_nile) =
        random.choice(Vec::from_iter(row.iter().filter(|own| own.0 != *phrase)))?;
    let piece = pieces.iter_mut().find(|piece| is_piece(piece, nile))?;
    piece.text = piece.text.replace(nile, new_nile);
    let label =
        syntax::parse(&String::from_iter(pieces.into_iter().map(|piece| piece.text)), alphabet)
            .ok()?;
    let at = places(text, phrase).next()?;
    let text = format!("{}{new_phrase}{}", &text[..at], &text[at + phrase.len()..]);
    Some(Example { text, label: Some(label), ..example.clone() })
}

/// Two short sentences, as "and" or "or" joins them.
fn joined(partners: &[Example], random: &mut Rng) -> Option<Example> {
    let is_plain = |own: &&Example| {
        !own.text.trim_end_matches('.').contains(['.', '{', '\n', '?'])
            && !matches!(
                own.label.as_ref().map(|label| &label.kind),
                Some(ExprKind::Or(_) | ExprKind::Implies(..))
            )
    };
    let mut draw =
        || std::iter::repeat_with(|| random.choice(partners)).take(8).flatten().find(is_plain);
    let (first, second) = (draw()?, draw()?);
    let (lang, head, is_or) = (first.lang, first.text.trim_end_matches('.'), random.u8(..3) == 0);
    let relative = RELATIVES.iter().filter_map(|word| Some((second.text.find(word)?, *word))).min();
    let is_frame = |before: &str| {
        before.split(' ').count() <= 6
            && ["strings", "words", "Wörter"].iter().any(|noun| before.ends_with(noun))
    };
    let text =
        match relative.filter(|&(at, word)| is_frame(&second.text[..at]) && head.contains(word)) {
            Some((at, word)) => {
                let junction =
                    if is_or { lang.pick(", or", ", oder") } else { lang.pick(" and", " und") };
                format!(
                    "{head}{junction}{}{}",
                    word.trim_start_matches(','),
                    &second.text[at + word.len()..]
                )
            }
            None => {
                let junctions = match is_or {
                    true => lang.pick(
                        [". Or: ", ". Alternatively, ", "; or else "],
                        [". Oder: ", ". Alternativ: ", "; oder aber "],
                    ),
                    false => lang.pick(
                        [". And at the same time: ", ". Second condition: ", ", and "],
                        [". Und zugleich: ", ". Zweite Bedingung: ", ", und "],
                    ),
                };
                format!("{head}{}{}", random.choice(junctions)?, second.text)
            }
        };
    let operands = [first.label.clone()?, second.label.clone()?].into_iter();
    let operands = operands.flat_map(|label| match label.kind {
        ExprKind::And(parts) if !is_or => parts,
        _ => vec![label],
    });
    let label: Expr = if is_or { ExprKind::Or } else { ExprKind::And }(operands.collect()).into();
    Some(Example { text, label: Some(label), ..first.clone() })
}

fn cut_off(example: &Example, random: &mut Rng) -> Option<Example> {
    let ends = OPEN_ENDS
        .split(' ')
        .flat_map(|word| places(&example.text, word).map(move |at| at + word.len()));
    let end = random.choice(Vec::from_iter(ends.filter(|&end| end + 3 < example.text.len())))?;
    Some(Example { text: example.text[..end].into(), label: None, ..example.clone() })
}

/// In a long word, where no typo makes another word or number of it.
fn with_typo(text: &str, random: &mut Rng) -> String {
    let mut words: Vec<Vec<char>> = text.split(' ').map(|word| word.chars().collect()).collect();
    let is_long = |word: &&mut Vec<char>| {
        word.len() > 5
            && word.iter().all(|own| own.is_alphabetic())
            && word.iter().any(|own| "eiou".contains(*own))
    };
    if let Some(word) = random.choice(Vec::from_iter(words.iter_mut().filter(is_long))) {
        let at = random.usize(2..word.len() - 1);
        match random.u8(..3) {
            0 => _ = word.remove(at),
            1 => word.swap(at, at + 1),
            _ => word.insert(at, word[at]),
        }
    }
    Vec::from_iter(words.into_iter().map(String::from_iter)).join(" ")
}
