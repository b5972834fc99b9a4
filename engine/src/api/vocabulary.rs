//! `vocabulary`: shared definitions for a list of descriptions, and each description in their
//! terms. Call it again after each reply.

use serde::{Deserialize, Serialize};

use super::language::read_alphabet;
use super::{ApiError, ErrorKind, Op, Progress};
use crate::base::locale::Lang;
use crate::say;
use crate::sentences::model::{
    self, Endpoint, HttpReply, MAX_DESCRIPTIONS, Steps, Turn, Vocabulary,
};
use crate::sentences::{Glossary, GlossaryEntry};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct VocabularyRequest {
    pub lang: Lang,
    pub descriptions: Vec<Description>,
    /// The course's terms so far.
    pub glossary: Vec<GlossaryEntry>,
    pub endpoint: Endpoint,
    pub steps: Steps,
    pub replies: Vec<HttpReply>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Description {
    pub alphabet: String,
    pub text: String,
}

impl Op for VocabularyRequest {
    type Response = Turn<Vocabulary>;

    fn run(self, _: &mut dyn FnMut(Progress)) -> Result<Turn<Vocabulary>, ApiError> {
        let lang = self.lang;
        if self.descriptions.len() > MAX_DESCRIPTIONS {
            let message = say!(
                lang,
                "A vocabulary is made from at most {MAX_DESCRIPTIONS} descriptions at a time.",
                "Ein Vokabular entsteht aus höchstens {MAX_DESCRIPTIONS} Beschreibungen auf einmal."
            );
            return Err(ApiError::new(ErrorKind::Limit, message).in_field("descriptions"));
        }
        let mut descriptions = Vec::new();
        for Description { alphabet, text } in &self.descriptions {
            descriptions.push((read_alphabet(alphabet, lang)?, text.as_str()));
        }
        let known =
            descriptions.first().map(|(alphabet, _)| Glossary::new(&self.glossary, alphabet));
        let known = model::definitions(&known.unwrap_or_default());
        Ok(model::turn(&self.endpoint, lang, &self.replies, |session| {
            model::vocabulary(session, &known, &descriptions, self.steps)
        }))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::sentences::model::testing::{endpoint, says};
    use crate::sentences::model::{Entry, Next};

    #[test]
    fn definitions_come_first_and_what_keeps_failing_is_flagged() {
        let descriptions = [
            ("ab", "level words"),
            ("01", "level words of even length"),
            ("ab", "wibbly words"),
            ("ab", "(a+b)*"),
        ];
        let script = [
            "Level(s,t) := Level(t,s).",
            "Level(s,t) := COUNT(s)=COUNT(t). // level",
            "Level(a,b)",
            "Level(0)",
            "Level(0,1)&LEN EVEN",
        ];
        let request = VocabularyRequest {
            descriptions: descriptions
                .map(|(alphabet, text)| Description {
                    alphabet: alphabet.into(),
                    text: text.into(),
                })
                .into(),
            endpoint: endpoint(),
            replies: script.into_iter().chain(["Wibbly"; 4]).map(says).collect(),
            ..VocabularyRequest::default()
        };
        let turn = request.run(&mut |_| {}).unwrap();
        let Next::Done(Vocabulary { glossary, terms, entries }) = turn.next else {
            panic!("{turn:?}")
        };
        assert_eq!((glossary.as_str(), turn.usage.requests), (script[1], 9));
        let readings = vec!["COUNT(a)=COUNT(b)".into(), "COUNT(0)=COUNT(1)".into()];
        assert_eq!(terms, [GlossaryEntry { term: "level".into(), readings }]);
        assert_eq!(
            entries[1],
            Entry::Translated {
                nile: script[4].into(),
                expanded: "COUNT(0)=COUNT(1)&LEN EVEN".into()
            }
        );
        assert!(matches!(
            entries[..],
            [Entry::Translated { .. }, _, Entry::Flagged { .. }, Entry::Flagged { .. }]
        ));
    }
}
