//! A model's definitions as a course's terms, which have no parameters.

use crate::language::definitions::Reader;
use crate::language::definitions::lexeme::{Lexeme, lexemes};
use crate::sentences::GlossaryEntry;

/// One term for each use of a definition in `nile`. `Level(s,t) := …. // level in s and t`, used as
/// `Level(a,b)`, gives "level in a and b".
pub fn collect(definitions: &str, nile: &str, reader: &Reader, terms: &mut Vec<GlossaryEntry>) {
    let used = lexemes(nile);
    for line in definitions.lines() {
        let head = lexemes(line);
        let Some((name, parameters, _)) = call(line, &head) else { continue };
        let wording = line.rsplit_once("//").map_or(name, |(_, comment)| comment);
        for start in (0..used.len()).filter(|&start| used[start].text == name) {
            let Some((_, arguments, text)) = call(nile, &used[start..]) else { continue };
            // A use that depends on a quantifier's variable means nothing by itself.
            let Ok(meaning) = reader.read(text) else { continue };
            let fill = |word: &'_ str| match parameters.iter().position(|own| *own == word) {
                Some(place) if place < arguments.len() => arguments[place].to_owned(),
                _ => word.to_owned(),
            };
            let term = wording.split_whitespace().map(fill).collect::<Vec<_>>().join(" ");
            add(terms, term, meaning.expr.to_string());
        }
    }
}

/// The name at the start, what stands in its brackets, and the text of both.
fn call<'a>(text: &'a str, lexemes: &[Lexeme<'a>]) -> Option<(&'a str, Vec<&'a str>, &'a str)> {
    let (name, rest) = lexemes.split_first()?;
    let Some(opening) = rest.first().filter(|next| next.text == "(") else {
        return Some((name.text, Vec::new(), name.text));
    };
    let (mut depth, mut start, mut arguments) = (0, opening.span.end, Vec::new());
    for lexeme in rest {
        depth += lexeme.nesting();
        if depth == 0 || (depth == 1 && lexeme.text == ",") {
            arguments.push(text[start..lexeme.span.start].trim());
            start = lexeme.span.end;
        }
        if depth == 0 {
            return Some((name.text, arguments, &text[name.span.start..start]));
        }
    }
    None
}

fn add(terms: &mut Vec<GlossaryEntry>, term: String, reading: String) {
    match terms.iter_mut().find(|own| own.term == term) {
        Some(own) if own.readings.contains(&reading) => {}
        Some(own) => own.readings.push(reading),
        None => terms.push(GlossaryEntry { term, readings: vec![reading] }),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::base::alphabet::Alphabet;

    #[test]
    fn each_closed_use_of_a_definition_is_a_term() {
        let definitions = "Level(s,t) := COUNT(s)=COUNT(t). // level in s and t
Short := LEN<3. // short
Run(n) := REP(=n,a). // a run of n
Unused := EPS. // unused";
        let alphabet = Alphabet::new("ab").unwrap();
        let reader = Reader::new(&alphabet).with_glossary(definitions).unwrap();
        let mut terms = Vec::new();
        collect(definitions, "Level(a, ab)|Short;Short|EX(i):Run(i)", &reader, &mut terms);
        let found: Vec<_> = terms.iter().map(|own| (&*own.term, own.readings.join(" "))).collect();
        assert_eq!(
            found,
            [("level in a and ab", "COUNT(a)=COUNT(ab)".into()), ("short", "LEN<3".into())]
        );
    }
}
