//! The text of "Copy my answers". It survives a form that joins its lines.
//!
//! ```text
//! [[nile-answers 1]] Week 3
//! [[R1]] Words that start with a.
//! [[R1 objection]] I meant at least one b.
//! [[nile-end]]
//! ```

const OPENING: &str = "nile-answers ";
const VERSION: &str = "1";
const OBJECTION: &str = " objection";
const END: &str = "nile-end";

#[derive(Clone, Debug, Default, PartialEq)]
pub struct CopiedAnswer {
    /// An id.
    pub exercise: String,
    pub text: String,
    /// May be empty, if the student objects without a word.
    pub objection: Option<String>,
}

pub fn write(course_title: &str, answers: &[CopiedAnswer]) -> String {
    let line = |mark: &str, text: &str| {
        // A blank after each bracket that another follows, so that no text can pose as a mark.
        format!("[[{mark}]] {}\n", text.trim().replace("[[", "[ [").replace("[[", "[ ["))
    };
    let mut text = line(&format!("{OPENING}{VERSION}"), course_title);
    for answer in answers {
        text += &line(&answer.exercise, &answer.text);
        if let Some(objection) = &answer.objection {
            text += &line(&format!("{}{OBJECTION}", answer.exercise), objection);
        }
    }
    text + &format!("[[{END}]]\n")
}

/// Text of another version, which it names.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct OtherVersion(pub String);

pub(super) fn is_copied(text: &str) -> bool {
    text.split("[[").skip(1).any(|part| part.starts_with(OPENING))
}

/// One list for each copied text within `text`. What stands around them is passed over.
pub(super) fn read(text: &str) -> Result<Vec<Vec<CopiedAnswer>>, OtherVersion> {
    let (mut students, mut is_inside) = (Vec::<Vec<CopiedAnswer>>::new(), false);
    for (mark, text) in text.split("[[").skip(1).filter_map(|part| part.split_once("]]")) {
        let text = text.trim().to_owned();
        if let Some(version) = mark.strip_prefix(OPENING) {
            if version != VERSION {
                return Err(OtherVersion(version.chars().take(20).collect()));
            }
            students.push(Vec::new());
            is_inside = true;
        } else if mark == END {
            is_inside = false;
        } else if let Some(answers) = students.last_mut().filter(|_| is_inside) {
            match answers.last_mut() {
                Some(last) if mark.strip_suffix(OBJECTION) == Some(&last.exercise) => {
                    last.objection = Some(text);
                }
                _ => answers.push(CopiedAnswer { exercise: mark.into(), text, objection: None }),
            }
        }
    }
    Ok(students)
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Version 1, frozen.
    const SAMPLE: &str = "[[nile-answers 1]] Week 3
[[R1]] S -> aS
S -> [ [ [R2]] b
[[R2]] Words that end with a.
[[R2 objection]] Or are empty.
[[nile-end]]
";

    #[test]
    fn version_one_stays_the_same_and_survives_a_form() {
        let answer = |exercise: &str, text: &str, objection: Option<&str>| CopiedAnswer {
            exercise: exercise.into(),
            text: text.into(),
            objection: objection.map(String::from),
        };
        let second = answer("R2", "Words that end with a.", Some("Or are empty."));
        let answers = [answer("R1", "S -> aS\nS -> [[[R2]] b", None), second.clone()];
        assert_eq!(write("Week 3", &answers), SAMPLE);
        let mangled = format!("Dear tutor, {} Regards", SAMPLE.replace('\n', " "));
        let first = answer("R1", "S -> aS S -> [ [ [R2]] b", None);
        assert_eq!(read(&mangled), Ok(vec![vec![first, second]]));
        assert_eq!(read("[[nile-answers 2]]"), Err(OtherVersion("2".into())));
    }
}
