//! What a task's text says of a grammar or a machine: its name, its start, and the accepting states.

use super::finds::{Find, Tasks};
use super::formulas::{self, Form, Sense};
use super::tokens::{Kind, Token};
use crate::base::locale::Lang;
use crate::notation::import;

pub(super) fn with_components(find: &mut Find, tasks: &Tasks) {
    let (Form::Rules(text) | Form::Machine(text)) = &find.form else { return };
    let units = Vec::from_iter(tasks.around(find.unit).map(|unit| &tasks.0[unit]));
    let senses = || units.iter().flat_map(|unit| &unit.sentences).flat_map(|own| &own.senses);
    let is_grammar = matches!(find.form, Form::Rules(_));
    let tuples = senses().filter_map(|sense| match sense {
        Sense::Tuple { name, parts } if (parts.len() == 4) == is_grammar => Some((name, parts)),
        _ => None,
    });
    let tuples = Vec::from_iter(tuples);
    let tuple = tuples.first().filter(|_| tuples.len() == 1);
    let component = |wanted: &str| {
        senses().find_map(|sense| match sense {
            Sense::Component { name, value } if name == wanted => Some(value.clone()),
            _ => None,
        })
    };
    let stated = |class| units.iter().find_map(|unit| stated(&unit.tokens, class));
    let mentioned = units[0]
        .tokens
        .windows(2)
        .filter(|two| two[0].is("device") && two[1].kind == Kind::Formula);
    let mentioned = Vec::from_iter(mentioned.filter_map(|two| formulas::name(&two[1].text)));
    let given = units[0]
        .sentences
        .iter()
        .flat_map(|own| &own.languages)
        .filter(|it| matches!(it.1, Form::Rules(_) | Form::Machine(_)))
        .count();
    find.name = find
        .name
        .take()
        .or(tuple.and_then(|it| it.0.clone()))
        .or(mentioned.first().filter(|_| given == 1).cloned());
    if is_grammar {
        let has_rule = |name: &&String| {
            text.split(['\n', ',', ';', '{']).any(|rule| {
                rule.trim_start()
                    .strip_prefix(name.as_str())
                    .is_some_and(|rest| rest.trim_start().starts_with(['→', '-', ':']))
            })
        };
        let in_tuple = tuple
            .and_then(|it| {
                it.1[2..]
                    .iter()
                    .filter(|part| {
                        component(part).is_none() && !text.starts_with(&format!("{part} ="))
                    })
                    .rfind(has_rule)
            })
            .cloned();
        let start =
            in_tuple.or(stated("start")).or(Some("S".into()).filter(|name| has_rule(&name)));
        if let Some(start) =
            start.filter(|start| !text.starts_with(start.as_str()) && !text.contains("= ("))
        {
            find.form = Form::Rules(format!("start: {start}\n{text}"));
        }
        return;
    }
    let read = |text: &str| import::read(text, None, None, Lang::En);
    let spelt =
        |part: &String| component(&part.replace(['_', '{', '}'], "")).unwrap_or(part.clone());
    let start =
        stated("start").or(tuple.map(|it| spelt(&it.1[if it.1.len() == 5 { 3 } else { 4 }])));
    let accepting = component("F")
        .or(tuple.and_then(|it| it.1.last()).map(spelt).filter(|it| it.starts_with('{')))
        .or(stated("accepting"));
    let by_stack = units.iter().flat_map(|unit| unit.tokens.windows(2)).any(|two| {
        (two[0].is_any(&["empty"]) || two[0].text.starts_with("leere"))
            && two[1].is_any(&["stack", "Keller"])
    });
    if text.contains("tikzpicture") {
        let lines = if by_stack { "% accept by: empty stack\n" } else { "" };
        find.form = Form::Machine(format!("{lines}{text}"));
    } else if read(text).is_err() {
        let bottom = tuple.filter(|it| it.1.len() > 5).map(|it| it.1[5].clone());
        let lines = [
            ("start", start),
            ("accept", accepting),
            ("stack", bottom),
            ("accept by", by_stack.then(|| "empty stack".into())),
        ];
        let lines =
            lines.into_iter().filter_map(|(key, value)| Some(format!("{key}: {}\n", value?)));
        find.form = Form::Machine(String::from_iter(lines) + text);
    }
}

/// The formulas of "the start state is p" or of "p and q are accepting".
fn stated(tokens: &[Token], class: &str) -> Option<String> {
    let is_link = |token: &Token| token.is_any(&[",", "and", "und"]);
    let is_filler = |token: &&Token| {
        token.kind == Kind::Word
            && (token.is("harmless") || token.is_any(&["only", "einzige", "einziger", "sole"]))
            && !is_link(token)
            && !token.is_any(&["with", "mit"])
            || token.text == ":"
    };
    let is_name = |token: &Token| {
        token.kind == Kind::Formula
            && token.text.len() < 40
            && !token.text.contains(['→', '*', '('])
    };
    let list = |tokens: &mut dyn Iterator<Item = &Token>, most: usize| {
        let items = tokens
            .skip_while(is_filler)
            .take_while(|it| is_name(it) || is_link(it))
            .filter(|it| is_name(it));
        Vec::from_iter(
            items
                .take(most)
                .map(|it| it.text.rsplit('=').next().unwrap_or_default().trim().to_owned()),
        )
    };
    (0..tokens.len()).filter(|&at| tokens[at].is(class)).find_map(|at| {
        let most = if class == "start" { 1 } else { usize::MAX };
        let is_predicate = tokens[..at]
            .iter()
            .rev()
            .take(4)
            .take_while(|it| it.kind == Kind::Word)
            .any(|it| it.is_any(&["is", "are", "ist", "sind"]));
        let (before, after) =
            (list(&mut tokens[..at].iter().rev(), most), list(&mut tokens[at + 1..].iter(), most));
        let names = if is_predicate && !before.is_empty() { before } else { after };
        (!names.is_empty()).then(|| names.join(", "))
    })
}
