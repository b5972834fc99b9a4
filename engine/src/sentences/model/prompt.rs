//! Puts the prompts together. Their texts are in `prompts/`.
//!
//! What differs between requests comes last, the alphabet at the very end, so that a server can
//! keep the rest cached.

use std::sync::LazyLock;

use super::endpoint::{Chat, Session};
use super::grammar::{self, Reply};
use super::task::Task;
use crate::base::alphabet::Alphabet;
use crate::base::text::encoding::paragraphs;
use crate::language::definitions::Reader;

pub(super) struct Example {
    pub alphabet: &'static str,
    in_short_prompt: bool,
    en: &'static str,
    de: &'static str,
    pub reply: String,
}

pub(super) static EXAMPLES: LazyLock<Vec<Example>> =
    LazyLock::new(|| blocks().filter_map(|lines| example(&lines)).collect());

fn blocks() -> impl Iterator<Item = Vec<&'static str>> {
    paragraphs(include_str!("prompts/examples.txt")).into_iter().skip(1)
}

fn example(lines: &[&'static str]) -> Option<Example> {
    let [head, en, de, reply @ .., _, _] = lines else { return None };
    let alphabet = head.trim_end_matches(" *");
    Some(Example { alphabet, in_short_prompt: alphabet != *head, en, de, reply: reply.join("\n") })
}

/// Sound Nile with every construct in it.
pub fn sample_expressions() -> impl Iterator<Item = (&'static str, &'static str)> {
    let readings = EXAMPLES
        .iter()
        .flat_map(|example| example.reply.lines().map(|line| (example.alphabet, line)));
    readings
        .filter(|(_, line)| *line != "ERR")
        .map(|(alphabet, line)| (alphabet, line.split(" // ").next().unwrap_or(line)))
}

/// As a JSON string, so that a text cannot pass for a part of the prompt.
pub(super) fn quote(text: &str) -> String {
    serde_json::Value::from(text).to_string()
}

pub(super) fn with_reference(prompt: &str) -> String {
    prompt.replace("{nile}", include_str!("prompts/nile.txt"))
}

impl Chat {
    pub(super) fn new(system: String, request: &str, alphabet: &Alphabet) -> Self {
        Self { system, turns: vec![format!("{request}\nAlphabet: {alphabet}")], grammar: None }
    }

    /// Holds the reply to what `reader` takes, if the endpoint is set to.
    pub(super) fn constrained(self, session: &Session, reader: &Reader, reply: Reply) -> Self {
        Self {
            grammar: session.endpoint.constrains().then(|| grammar::gbnf(reader, reply)),
            ..self
        }
    }
}

/// Method M3.
pub(super) fn translation(session: &Session, task: &Task) -> Chat {
    let mut system = with_reference(include_str!("prompts/translate.txt"));
    system.push_str("\nExamples, with symbols of their own:\n");
    for Example { in_short_prompt, en, de, reply, .. } in EXAMPLES.iter() {
        if !session.endpoint.short_prompt {
            system.push_str(&format!("\n{} / {}\n{reply}\n", quote(en), quote(de)));
        } else if *in_short_prompt {
            system.push_str(&format!("\n{}\n{reply}\n", quote(session.lang.pick(en, de))));
        }
    }
    for example in task.examples {
        system.push_str(&format!("\n{}\n{}\n", quote(&example.text), example.nile));
    }
    Chat::new(
        system + &glossary(task),
        &format!("Description: {}", quote(task.text)),
        task.reader.alphabet,
    )
    .constrained(session, &task.reader, Reply::Readings)
}

pub(super) fn glossary(task: &Task) -> String {
    if task.glossary.trim().is_empty() {
        return String::new();
    }
    format!(
        "\nThe course defines these names. Use one wherever it fits, and do not define it again.\n{}\n",
        task.glossary
    )
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::base::budget::Budget;
    use crate::base::locale::Lang;
    use crate::language::semantics::Language;
    use crate::language::syntax::parse;
    use crate::sentences::model::{Endpoint, Next, testing, turn};
    use crate::tutor::course::Course;

    fn system_prompt(short_prompt: bool, lang: Lang) -> String {
        let alphabet = Alphabet::new("ab").unwrap();
        let endpoint = Endpoint { short_prompt, ..testing::endpoint() };
        let built = turn(&endpoint, lang, &[], |session| {
            Ok(translation(session, &Task::new("", &alphabet)).system)
        });
        let Next::Done(prompt) = built.next else { panic!() };
        prompt
    }

    #[test]
    fn each_example_holds_its_words_and_no_others() {
        assert_eq!(EXAMPLES.len(), blocks().count());
        for (example, lines) in
            EXAMPLES.iter().zip(blocks()).filter(|(example, _)| example.reply != "ERR")
        {
            let alphabet = Alphabet::new(example.alphabet).unwrap();
            let readings: Vec<_> = example
                .reply
                .lines()
                .map(|line| Reader::new(&alphabet).read(line).unwrap().expr)
                .collect();
            let language = Language::new(&readings[0], &alphabet).unwrap();
            for line in &lines[lines.len() - 2..] {
                for word in line[1..].split_whitespace() {
                    let holds = language.contains(
                        &alphabet.encode(&word.replace('ε', "")).unwrap(),
                        &Budget::default(),
                    );
                    assert_eq!(holds, Ok(line.starts_with('+')), "{} on {word}", example.reply);
                }
            }
        }
    }

    #[test]
    fn every_keyword_has_an_example_and_is_explained_in_the_short_prompt() {
        let short = system_prompt(true, Lang::En);
        for keyword in grammar::keywords() {
            assert!(
                sample_expressions().any(|(_, nile)| nile.contains(keyword))
                    && short.contains(keyword),
                "{keyword}"
            );
        }
    }

    /// `docs/figures.md` has the tokens that this comes to.
    #[test]
    fn the_short_prompt_stays_short() {
        for lang in [Lang::En, Lang::De] {
            assert!(system_prompt(true, lang).len() < 5_000);
        }
    }

    #[test]
    fn no_prompt_holds_a_solution_of_the_paper() {
        let prompt = system_prompt(false, Lang::En);
        let mut exercises = Course::bundled().exercises;
        exercises.retain(|exercise| exercise.id.starts_with(['R', 'C']));
        for solution in exercises.iter().flat_map(|exercise| &exercise.solutions) {
            assert!(!prompt.contains(solution), "{solution}");
        }
    }

    #[test]
    fn the_nile_in_the_other_prompts_is_sound() {
        let alphabet = Alphabet::new("xyz").unwrap();
        let reader = Reader::new(&alphabet).with_holes();
        let replies = |prompt: &'static str, request| {
            prompt
                .split("\n\n")
                .filter_map(move |block| Some(block.strip_prefix(request)?.split_once('\n')?.1))
        };
        for draft in replies(include_str!("prompts/split.txt"), "Description") {
            assert!(reader.read(draft).is_ok_and(|draft| draft.holes.len() >= 2), "{draft}");
        }
        for part in replies(include_str!("prompts/refine.txt"), "Hole") {
            assert!(reader.read(&format!("EX(n):{part}")).is_ok(), "{part}");
        }
        for glossary in replies(include_str!("prompts/vocabulary.txt"), "Descriptions") {
            assert!(
                reader
                    .clone()
                    .with_glossary(glossary)
                    .unwrap()
                    .signatures()
                    .iter()
                    .all(Result::is_ok)
            );
        }
        let repair = include_str!("prompts/repair.txt");
        assert!(
            parse(repair.lines().find(|line| line.starts_with("EX")).unwrap(), &alphabet).is_ok()
        );
        for (broken, mended) in
            repair.lines().filter_map(|line| line.split_once(": ")?.1.split_once('⇒'))
        {
            assert!(
                parse(broken, &alphabet).is_err() && parse(mended, &alphabet).is_ok(),
                "{broken}"
            );
        }
    }
}
