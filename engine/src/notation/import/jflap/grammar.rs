//! JFLAP's grammars. Capitals are variables and the first rule gives the start, unless version 8
//! declares them.

use roxmltree::Node;

use super::{TOOL, field, part, values};
use crate::notation::import::label::{is_empty_word, single};
use crate::notation::import::remark::Likeness;
use crate::notation::import::{Candidate, Content, Fault, Remark, excerpt};
use crate::notation::{Kind, MAX_NOTATION_CHARS, spell};

/// Those that version 8 declares, longest first.
struct Variables(Vec<String>);

pub(super) fn read<'a>(root: Node<'a, 'a>) -> Result<Vec<Candidate>, Fault> {
    let productions = root
        .children()
        .filter(|it| it.has_tag_name("production"))
        .chain(part(root, "production_set"));
    let rules: Vec<(String, String)> = productions
        .map(|rule| {
            (field(rule, &["left", "lhs"]).trim().to_owned(), field(rule, &["right", "rhs"]))
        })
        .filter(|(left, right)| !left.is_empty() || !right.is_empty())
        .collect();
    let mut variables = Variables(values(root, "variable_alph"));
    variables.0.sort_by_key(|name| std::cmp::Reverse(name.len()));
    let size: usize = rules.iter().map(|(left, right)| left.len() + right.len()).sum();
    if size + variables.0.len() > MAX_NOTATION_CHARS {
        return Err(Fault::TooLarge);
    }
    if let Some((left, _)) =
        rules.iter().find(|(left, _)| variables.opening(left) != Some(left.as_str()))
    {
        return Err(Fault::NotContextFree(excerpt(left)));
    }
    let declared = values(root, "start_var").pop();
    let start = declared.as_deref().unwrap_or(&rules.first().ok_or(Fault::NoRules)?.0);
    let (mut meant, mut remarks) = (Vec::new(), Vec::new());
    for (left, right) in &rules {
        let is_choice =
            right.split('|').count() > 1 && right.split('|').all(|it| !it.trim().is_empty());
        let options = if is_choice { right.split('|').collect() } else { vec![right.as_str()] };
        let bare = |option: &str| match option.replace(char::is_whitespace, "") {
            // Capitals are variables, so `EPS` is no empty word.
            bare if is_empty_word(&bare) && !bare.contains(|it: char| it.is_ascii_uppercase()) => {
                String::new()
            }
            bare => bare,
        };
        let options: Vec<String> = options.into_iter().map(bare).collect();
        let likeness = match &options[..] {
            [only] if only == right => None,
            [only] if !variables.0.is_empty() && *only == right.replace(' ', "") => None,
            [only] if only.is_empty() => Some(Likeness::EmptyWord),
            [_] => Some(Likeness::Padded),
            _ => Some(Likeness::Choice),
        };
        remarks.extend(likeness.map(|it| Remark::TakenLiterally(TOOL, excerpt(right), it)));
        meant.extend(options.into_iter().map(|option| (left.clone(), option)));
    }
    let is_used =
        |name: &str| rules.iter().any(|(left, right)| left != name && right.contains(name));
    let has_s = rules.iter().any(|rule| rule.0 == "S");
    let prefers_s =
        declared.is_none() && start != "S" && has_s && (is_used(start) || !is_used("S"));
    remarks.extend(prefers_s.then(|| Remark::StartIsNotS(start.into())));
    let meant =
        (!remarks.is_empty()).then(|| variables.typed(if prefers_s { "S" } else { start }, &meant));
    Ok(Candidate::new(variables.typed(start, &rules), remarks).and_meant(meant))
}

impl Variables {
    /// The variable that `text` starts with.
    fn opening<'a>(&self, text: &'a str) -> Option<&'a str> {
        let len = match &self.0[..] {
            [] => text.chars().next().filter(|first| first.is_uppercase())?.len_utf8(),
            declared => declared.iter().find(|name| text.starts_with(name.as_str()))?.len(),
        };
        Some(&text[..len])
    }

    fn name(&self, variable: &str) -> String {
        match single(variable) {
            Some(capital) if capital.is_ascii_uppercase() => variable.into(),
            Some(other) => format!("<V{}>", u32::from(other)),
            None if variable.bytes().all(|it| it.is_ascii_alphabetic()) => format!("<{variable}>"),
            None => format!("<V-{}>", self.0.iter().take_while(|own| *own != variable).count()),
        }
    }

    fn right_side(&self, mut rest: &str) -> String {
        let mut parts = Vec::new();
        while let Some(first) = rest.chars().next() {
            let variable = self.opening(rest);
            rest = &rest[variable.map_or(first.len_utf8(), str::len)..];
            match variable {
                Some(variable) => parts.push(self.name(variable)),
                // Version 8 puts blanks between symbols with long names.
                None if first == ' ' && !self.0.is_empty() => {}
                None if first.is_uppercase() => parts.push(spell::quoted(&first.to_string())),
                None => parts.push(spell::word(&first.to_string())),
            }
        }
        spell::row(&parts)
    }

    fn typed(&self, start: &str, rules: &[(String, String)]) -> Content {
        let mut lines = vec![(start, Vec::new())];
        for (left, right) in rules {
            match lines.iter_mut().find(|line| line.0 == left) {
                Some(line) => line.1.push(self.right_side(right)),
                None => lines.push((left, vec![self.right_side(right)])),
            }
        }
        let line = |(left, options): (&str, Vec<String>)| {
            format!(
                "{} -> {}\n",
                self.name(left),
                if options.is_empty() { "∅".into() } else { options.join(" | ") }
            )
        };
        Content::Typed(Kind::Grammar, lines.into_iter().map(line).collect())
    }
}
