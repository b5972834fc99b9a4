//! The text of "Copy my answers". It survives a form that joins its lines.
//!
//! ```text
//! [[nile-answers 2]] Week 3
//! [[R1]] Words that start with a.
//! [[R1 objection]] I meant at least one b.
//! [[R1 story]] {"tries":1,"hint":0,"reading":{"nile":"BEGIN(a)","how":"shown"}}
//! [[nile-end]]
//! ```

use crate::tutor::judge::{HandedIn, Story};

const OPENING: &str = "nile-answers ";
/// Version 2 adds the story.
const VERSIONS: [&str; 2] = ["1", "2"];
pub(super) const OBJECTION: &str = "objection";
pub(super) const STORY: &str = "story";
const END: &str = "nile-end";

/// Each answer comes with the id of its exercise.
pub fn write(course_title: &str, answers: &[(String, HandedIn)]) -> String {
    let copied = |(id, HandedIn { text, objection, story }): &(String, HandedIn)| {
        let additions = [(OBJECTION, objection.clone()), (STORY, story.as_ref().map(write_story))];
        let additions = additions.into_iter().filter_map(|(name, own)| Some((name.into(), own?)));
        CopiedAnswer { exercise: id.clone(), text: text.clone(), additions: additions.collect() }
    };
    rewrite(course_title, &Vec::from_iter(answers.iter().map(copied)))
}

fn line(mark: &str, text: &str) -> String {
    // A blank after each bracket that another follows, so that no text can pose as a mark.
    format!("[[{mark}]] {}\n", text.trim().replace("[[", "[ [").replace("[[", "[ ["))
}

/// A platform may take `<` for HTML, and change `&`. JSON can spell them otherwise.
pub fn write_story(story: &Story) -> String {
    let json = serde_json::to_string(story).expect("a story is plain data");
    json.replace('<', "\\u003c").replace('&', "\\u0026").replace("[[", "[\\u005b")
}

/// One answer as it is written, before its story is read.
#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct CopiedAnswer {
    /// An id.
    pub exercise: String,
    pub text: String,
    /// Each an objection or a story, with that name.
    pub additions: Vec<(String, String)>,
}

/// One student's.
#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct CopiedText {
    pub course_title: String,
    pub answers: Vec<CopiedAnswer>,
}

/// One student's text again, without what stood around it.
pub(super) fn rewrite(course_title: &str, answers: &[CopiedAnswer]) -> String {
    let mut text = line(&format!("{OPENING}{}", VERSIONS[1]), course_title);
    for CopiedAnswer { exercise, text: answer, additions } in answers {
        text += &line(exercise, answer);
        text.extend(additions.iter().map(|(name, own)| line(&format!("{exercise} {name}"), own)));
    }
    text + &format!("[[{END}]]\n")
}

/// Text of another version, which it names.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct OtherVersion(pub String);

pub(super) fn is_copied(text: &str) -> bool {
    text.split("[[").skip(1).any(|part| part.starts_with(OPENING))
}

/// Each copied text within `text`. What stands around them is passed over.
pub(super) fn read(text: &str) -> Result<Vec<CopiedText>, OtherVersion> {
    let (mut students, mut is_inside) = (Vec::<CopiedText>::new(), false);
    for (mark, text) in text.split("[[").skip(1).filter_map(|part| part.split_once("]]")) {
        let text = text.trim().to_owned();
        if let Some(version) = mark.strip_prefix(OPENING) {
            if !VERSIONS.contains(&version) {
                return Err(OtherVersion(version.chars().take(20).collect()));
            }
            students.push(CopiedText { course_title: text, answers: Vec::new() });
            is_inside = true;
        } else if mark == END {
            is_inside = false;
        } else if let Some(CopiedText { answers, .. }) = students.last_mut().filter(|_| is_inside) {
            match (answers.last_mut(), mark.rsplit_once(' ')) {
                (Some(last), Some((id, name @ (OBJECTION | STORY)))) if id == last.exercise => {
                    last.additions.push((name.into(), text));
                }
                _ => answers.push(CopiedAnswer {
                    exercise: mark.into(),
                    text,
                    additions: Vec::new(),
                }),
            }
        }
    }
    Ok(students)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::tutor::judge::{Chosen, FirstTry, How};

    /// Version 1, frozen.
    const SAMPLE: &str = "[[nile-answers 1]] Week 3
[[R1]] S -> aS
S -> [ [ [R2]] b
[[R2]] Words that end with a.
[[R2 objection]] Or are empty.
[[nile-end]]
";

    /// Version 2, frozen.
    const WITH_STORY: &str = r#"[[nile-answers 2]] Week 3
[[R1]] S -> aS
S -> [ [ [R2]] b
[[R2]] ab repeated
[[R2 objection]] Or are empty.
[[R2 story]] {"tries":3,"hint":2,"reading":{"nile":"REP(>=1,ab)","how":"flip","flips":["none_too-0"]},"first":{"text":"a \u0026 b"}}
[[nile-end]]
"#;

    #[test]
    fn version_one_is_read_and_survives_a_form() {
        let answer = |exercise: &str, text: &str, additions| CopiedAnswer {
            exercise: exercise.into(),
            text: text.into(),
            additions,
        };
        let objection = vec![(OBJECTION.into(), "Or are empty.".into())];
        let mangled = format!("Dear tutor, {} Regards", SAMPLE.replace('\n', " "));
        let first = answer("R1", "S -> aS S -> [ [ [R2]] b", Vec::new());
        let second = answer("R2", "Words that end with a.", objection);
        let whole = CopiedText { course_title: "Week 3".into(), answers: vec![first, second] };
        assert_eq!(read(&mangled), Ok(vec![whole]));
        assert_eq!(read("[[nile-answers 3]]"), Err(OtherVersion("3".into())));
    }

    #[test]
    fn version_two_stays_the_same() {
        let flips = vec!["none_too-0".into()];
        let story = Story {
            tries: 3,
            hint: 2,
            reading: Some(Chosen { nile: "REP(>=1,ab)".into(), how: How::Flip, flips }),
            first: Some(FirstTry { text: "a & b".into(), reading: None }),
        };
        let first = HandedIn { text: "S -> aS\nS -> [[[R2]] b".into(), ..HandedIn::default() };
        let objection = Some("Or are empty.".into());
        let second = HandedIn { text: "ab repeated".into(), objection, story: Some(story.clone()) };
        assert_eq!(write("Week 3", &[("R1".into(), first), ("R2".into(), second)]), WITH_STORY);
        let back = &read(&WITH_STORY.replace('\n', " ")).unwrap()[0].answers[1].additions[1].1;
        assert_eq!(serde_json::from_str::<Story>(back).unwrap(), story);
    }
}
