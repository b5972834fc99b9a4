use super::*;
use crate::tutor::course::Course;

fn judged(id: &str, text: &str, choices: &Choices, hint: u8) -> Judgement {
    let course = Course::bundled();
    let exercise = course.exercise(id).unwrap();
    let parsed = exercise.parse().unwrap();
    Judge::new(&parsed, exercise.converse, &course.glossary, Lang::En)
        .judge(text, choices, hint)
        .unwrap()
}

#[test]
fn each_bundled_converse_exercise_takes_its_own_model_solution() {
    for exercise in Course::bundled().exercises.iter().filter(|own| own.converse) {
        let judgement =
            judged(&exercise.id, exercise.shown.as_ref().unwrap().text(), &Choices::default(), 0);
        assert_eq!(judgement.outcome, Outcome::Right, "{}: {:?}", exercise.id, judgement.step);
    }
}

#[test]
fn a_question_comes_first_and_its_answer_decides() {
    let text = "Words that contain three b's";
    let asked = judged("staircase", text, &Choices::default(), 0);
    assert!(matches!(asked.step, Step::Question(_)) && asked.earned.is_none());
    assert_eq!(asked.outcome, Outcome::Ambiguous);
    for meaning in &asked.meanings {
        let choices = Choices { kept: vec![meaning.language.text().into()], ..Choices::default() };
        let answered = judged("staircase", text, &choices, 0);
        assert_eq!(answered.step, Step::Verdict(meaning.verdict.clone()));
        assert_eq!(answered.rejected.len(), asked.readings.len() - 1);
    }
}

#[test]
fn a_reading_that_is_not_offered_counts_only_if_trusted() {
    let outcome = |is_trusted| {
        let choices = Choices { kept: vec!["HAS(aaa)".into()], is_trusted, ..Choices::default() };
        let judgement = judged("R3", "Words that end with b", &choices, 0);
        (judgement.outcome, judgement.is_unoffered)
    };
    assert_eq!([false, true].map(outcome), [(Outcome::Wrong, true), (Outcome::Right, true)]);
}

#[test]
fn help_halves_the_points() {
    let earned = |text, hint| {
        let Earned { standing, points } =
            judged("R3", text, &Choices::default(), hint).earned.unwrap();
        (standing, points)
    };
    assert_eq!(earned("Words that contain aaa", 1), (Standing::Solved, 1.0));
    assert_eq!(earned("Words that contain aaa", 2), (Standing::SolvedWithHelp, 0.5));
    assert_eq!(earned("Words that contain aa", 0), (Standing::Wrong, 0.0));
}

#[test]
fn what_is_handed_in_tells_its_story() {
    let tried = |text: &str, result, hints| Try { hints, ..Try::new(text.into(), result) };
    let tries = [
        tried("one", Mark::Unread, 0),
        tried("two", Mark::Wrong, 5),
        tried("three", Mark::Right, 0),
        tried("four", Mark::Wrong, 0),
    ];
    let told = |tries: &[Try], draft| {
        let HandedIn { text, story, .. } = HandedIn::of(tries, draft, Lang::En)?;
        let Story { tries, hint, first, .. } = story?;
        Some(format!("{text} {tries} {hint} {}", first.map(|own| own.text).unwrap_or_default()))
    };
    assert_eq!(told(&tries, "five").unwrap(), "three 3 5 one");
    assert_eq!(told(&tries[..2], "five").unwrap(), "five 3 5 one");
    assert_eq!(told(&tries[..2], " ").unwrap(), "two 2 5 one");
    assert_eq!(told(&tries[..1], "one").unwrap(), "one 1 0 ");
    assert_eq!(told(&[], ""), None);
}

/// The network reads this, and the rules don't.
pub(crate) const WORDY: &str =
    "It has to contain aaa somewhere, wherever in the wilderness that happens to be";

#[test]
fn a_guess_is_judged_only_once_it_is_confirmed() {
    let unsure = judged("R3", WORDY, &Choices::default(), 0);
    let Step::Guesses { guesses, .. } = &unsure.step else { panic!("{:?}", unsure.step) };
    assert_eq!(
        (unsure.outcome, unsure.earned, unsure.meanings.len()),
        (Outcome::NotUnderstood, None, 0)
    );
    let choices = Choices { kept: vec![guesses[0].nile.clone()], ..Choices::default() };
    let confirmed = judged("R3", WORDY, &choices, 0);
    assert_eq!((confirmed.outcome, confirmed.is_unoffered), (Outcome::Right, false));
}
