//! A language that is built from named ones, such as `L_1 ∩ L_2`.

use super::formulas;
use crate::base::alphabet::Alphabet;
use crate::language::edit;
use crate::language::syntax::{Expr, ExprKind, PartMut};
use crate::notation::{Kind, Notation};

/// Each name becomes a symbol from here on, so that the reader of sets does the rest.
const FIRST_STAND_IN: u32 = 0xe100;
/// Each name doubles what it is used in twice, so a chain of them could grow without end.
const MAX_NODES: usize = 2_000;

/// `None` if a name is not known, or the formula cannot be read.
pub(super) fn meaning(
    formula: &str,
    alphabet: &Alphabet,
    known: impl Fn(&str) -> Option<Expr>,
) -> Option<Expr> {
    let (mut text, mut symbols, mut meanings, mut at) =
        (String::new(), String::from_iter(alphabet.symbols()), Vec::new(), 0);
    for (range, name) in formulas::names(formula) {
        let stand_in = char::from_u32(FIRST_STAND_IN + meanings.len() as u32)?;
        let complement = ["^c", "^C", "^{c}", "^{C}"]
            .iter()
            .find(|mark| formula[range.end..].starts_with(**mark));
        let meaning = known(&name)?;
        meanings.push(if complement.is_some() {
            ExprKind::Not(Box::new(meaning)).into()
        } else {
            meaning
        });
        symbols.push(stand_in);
        text += &format!("{}{stand_in}", &formula[at..range.start]);
        at = range.end + complement.map_or(0, |mark| mark.len());
    }
    let text = (text + &formula[at..]).replace('-', "∖");
    let mut expr =
        Notation::parse(Kind::Set, &text, Some(&Alphabet::new(&symbols).ok()?)).ok()?.to_nile()?;
    let meaning = |symbol: char| match (symbol as u32).checked_sub(FIRST_STAND_IN) {
        Some(place) if !alphabet.contains(symbol) => meanings[place as usize].clone(),
        _ => ExprKind::Word(symbol.into()).into(),
    };
    edit::visit(&mut expr, |part| {
        if let PartMut::Expr(own) = part
            && let ExprKind::Word(word) = &own.kind
            && alphabet.encode(word).is_err()
            && word.chars().all(|it| symbols.contains(it))
        {
            let mut parts = Vec::from_iter(word.chars().map(meaning));
            **own = if parts.len() == 1 { parts.remove(0) } else { ExprKind::Concat(parts).into() };
        }
    });
    let is_sound = expr.parts().nth(MAX_NODES).is_none() && !meanings.is_empty();
    is_sound.then(|| crate::language::syntax::parse(&expr.to_string(), alphabet).ok())?
}
