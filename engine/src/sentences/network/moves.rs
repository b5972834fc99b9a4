//! Nile as the network writes it: one move after another. A move is a fixed piece of Nile, or
//! points at the item that holds a word or a number. So no symbol can be invented.

use std::sync::LazyLock;

use super::input::Item;
use crate::base::alphabet::Alphabet;
use crate::language::edit;
use crate::language::syntax::{self, Expr, ExprKind, Part, PartMut, Role, Span, Style};

/// The weights know each piece by its place. A new one goes at the end, and needs new weights.
const LISTED: &str = "<stop> <none> <word> <number> 0 1 2 3 4 5 6 7 8 9 10 11 12 n m k i j l u v \
    ( ) ): , ! & | ; -> <-> = != < <= > >= + - * EPS TRUE FALSE ANY PALINDROME LEN VALUE MOD EVEN ODD POS \
    REP( HAS( BEGIN( END( ALTERNATE( CONS( ALPH( RANGE( AT( EX( FORALL( REVERSE( XOR( SUBSEQ( \
    EVERYPREFIX( EVERYSUFFIX( EVERYFACTOR( EVERYBLOCK( COUNT( BLOCKS( VALUE( IS( BALANCED(";
const NUMBER_VARIABLES: [&str; 6] = ["n", "m", "k", "i", "j", "l"];
const WORD_VARIABLES: [&str; 2] = ["u", "v"];

pub static PIECES: LazyLock<Vec<&str>> = LazyLock::new(|| LISTED.split_whitespace().collect());
/// It also stands before the first move.
pub const STOP: usize = 0;
/// The text describes no language.
pub const NONE: usize = 1;
pub const WORD: usize = 2;
pub const NUMBER: usize = 3;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Move {
    Piece(usize),
    /// Several in a row spell one word.
    Word(String),
    Number(i64),
}

impl Move {
    /// Its place in [`PIECES`]. The network cannot write [`WORD`] and [`NUMBER`] but by pointing.
    pub fn piece(&self) -> usize {
        match self {
            Self::Piece(piece) => *piece,
            Self::Word(_) => WORD,
            Self::Number(number) => place(&number.to_string()).unwrap_or(NUMBER),
        }
    }

    pub fn of_piece(piece: usize) -> Self {
        PIECES[piece].parse().map_or(Self::Piece(piece), Self::Number)
    }

    /// The items that it can point at.
    pub fn sources<'a>(&'a self, items: &'a [Item]) -> impl Iterator<Item = usize> + 'a {
        (0..items.len()).filter(move |&place| match self {
            Self::Piece(_) => false,
            Self::Word(word) => items[place].word.as_ref() == Some(word),
            Self::Number(number) => items[place].number == Some(*number),
        })
    }
}

fn place(piece: &str) -> Option<usize> {
    PIECES.iter().position(|own| *own == piece)
}

/// The moves that write `expr`, up to the stop. `None` if the network could not write it.
pub fn moves(expr: &Expr, items: &[Item]) -> Option<Vec<Move>> {
    let parts: Vec<Part> = expr.parts().collect();
    let (mut texts, mut moves) = (Vec::<String>::new(), Vec::new());
    let (mut numbers, mut words) = (Vec::new(), Vec::new());
    let flush = |texts: &mut Vec<String>, moves: &mut Vec<Move>| {
        texts.drain(..).try_for_each(|text| place(&text).map(|own| moves.push(Move::Piece(own))))
    };
    for piece in syntax::pieces(expr, Style::Ascii) {
        let text = piece.text.trim();
        match piece.role {
            Role::Word => {
                flush(&mut texts, &mut moves)?;
                let own = match parts[piece.node] {
                    Part::Expr(Expr { kind: ExprKind::Word(word), .. }) => word,
                    _ => text.trim_matches('"'),
                };
                spell(own, items, &mut moves)?;
            }
            Role::Number => {
                flush(&mut texts, &mut moves)?;
                let own = Move::Number(text.parse().ok()?);
                (own.piece() != NUMBER || own.sources(items).next().is_some())
                    .then(|| moves.push(own))?;
            }
            Role::Variable => {
                let is_word = parts.iter().any(|part| matches!(part, Part::Expr(Expr { kind: ExprKind::WordVariable(own), .. }) if own == text));
                let (seen, names) = if is_word {
                    (&mut words, &WORD_VARIABLES[..])
                } else {
                    (&mut numbers, &NUMBER_VARIABLES[..])
                };
                if !seen.contains(&piece.text) {
                    seen.push(piece.text.clone());
                }
                texts.push((*names.get(seen.iter().position(|own| *own == piece.text)?)?).into());
            }
            _ if text.is_empty() => {}
            _ if let Some(last) = texts.last_mut().filter(|last| {
                place(&format!("{last}{text}")).is_some() && ["(", ":"].contains(&text)
            }) =>
            {
                *last += text
            }
            _ => texts.push(text.into()),
        }
    }
    flush(&mut texts, &mut moves)?;
    moves.push(Move::Piece(STOP));
    Some(moves)
}

/// By the longest words that the items hold.
fn spell(mut word: &str, items: &[Item], moves: &mut Vec<Move>) -> Option<()> {
    while !word.is_empty() {
        let held = items.iter().filter_map(|item| item.word.as_deref());
        let part = held.filter(|part| word.starts_with(part)).max_by_key(|part| part.len())?;
        moves.push(Move::Word(part.into()));
        word = &word[part.len()..];
    }
    Some(())
}

/// The expression that the moves write, if it is well formed. Each move comes with the phrase that
/// the network looked at, and each node gets the phrase of its moves.
pub fn expression(moves: &[(Move, Span)], alphabet: &Alphabet) -> Option<Expr> {
    let (mut text, mut phrases) = (String::new(), Vec::new());
    for run in
        moves.chunk_by(|one, next| matches!((&one.0, &next.0), (Move::Word(_), Move::Word(_))))
    {
        let start = text.len();
        let is_telling = match &run[0].0 {
            Move::Piece(piece) => {
                text += PIECES[*piece];
                !["(", ")", "):", ",", ";", "&", "|", "n", "m", "EX("].contains(&PIECES[*piece])
            }
            Move::Number(number) => {
                text += &number.to_string();
                true
            }
            Move::Word(_) => {
                let parts = run
                    .iter()
                    .map(|own| if let Move::Word(word) = &own.0 { word.as_str() } else { "" });
                let escaped = String::from_iter(parts).replace('\\', "\\\\").replace('"', "\\\"");
                text += &format!("\"{escaped}\"");
                true
            }
        };
        phrases.extend(
            run.iter()
                .filter(|own| is_telling && own.1.start < own.1.end)
                .map(|own| (start, own.1)),
        );
        text.push(' ');
    }
    let mut expr = syntax::parse(&text, alphabet).ok()?;
    edit::visit(&mut expr, |part| {
        let span = match part {
            PartMut::Expr(node) => &mut node.span,
            PartMut::Term(node) => &mut node.span,
            PartMut::Pred(node) => &mut node.span,
        };
        let own = phrases.iter().filter(|(start, _)| (span.start..span.end).contains(start));
        *span = own.map(|own| own.1).reduce(Span::join).unwrap_or_default();
    });
    Some(expr)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::sentences::network::input::items;

    #[test]
    fn moves_write_their_expression_again() {
        let alphabet = Alphabet::new("ab(").unwrap();
        let items = items("abb or 40", &alphabet, [0, 1, 2, 3, 4, 5]);
        for nile in [
            "EX(n,>=1):REP(=2*n,abba);REP(<=n+40,\"(\")",
            "!(EX(u):u;REVERSE(u))&LEN IS(>=2&!=1 MOD 3)",
            "ALPH(a,b):(FORALL(n,POS&ODD):AT(n,a)->AT(n-1,b|EPS))",
        ] {
            let expr = syntax::parse(nile, &alphabet).unwrap();
            let mut moves = Vec::from_iter(
                moves(&expr, &items).unwrap().into_iter().map(|own| (own, Span::default())),
            );
            assert_eq!(moves.pop().unwrap().0, Move::Piece(STOP));
            assert_eq!(expression(&moves, &alphabet), Some(expr));
        }
        assert_eq!(moves(&syntax::parse("LEN=41", &alphabet).unwrap(), &items), None);
    }
}
