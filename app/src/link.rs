//! The address's fragment: `#SCREEN?name=value&…`. `docs/embedding.md` lists the names.
//! It needs no browser, so that it can be fuzzed.

use nile::api::{ExerciseView, LanguageInput};
use nile::notation::{Kind, upgrade};
use nile::tutor::course::{Exercise, HINT_STEPS};
use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};

const VERSION: &str = "1";
/// With one of these, a link holds an exercise of its own.
const NOTATIONS: [(&str, Kind); 6] = [
    ("regex", Kind::Regex),
    ("grammar", Kind::Grammar),
    ("set", Kind::Set),
    ("dfa", Kind::Dfa),
    ("nfa", Kind::Nfa),
    ("pda", Kind::Pda),
];
/// With the notations, all that says which exercises a link opens.
const OF_COURSE: [&str; 7] =
    ["alphabet", "meaning", "solution", "heading", "answer", "converse", "course"];

#[derive(Clone, Debug, PartialEq)]
pub enum Screen {
    Course,
    /// Without an id, the one that was open last.
    Exercise(Option<String>),
    Practice,
    Workbench,
    Settings,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Link {
    pub screen: Screen,
    settings: Vec<(String, String)>,
}

impl Link {
    pub fn to(screen: Screen) -> Self {
        Self { screen, settings: Vec::new() }
    }

    /// Holds the exercise itself, without its course.
    pub fn spelling_out(exercise: &ExerciseView) -> Self {
        let ExerciseView { alphabet, title, answer, language, .. } = exercise;
        let notation = NOTATIONS.into_iter().find(|&(_, kind)| language.kind() == Some(kind));
        let hints = Some(exercise.hints).filter(|&hints| hints < HINT_STEPS);
        let settings = [
            notation.map(|(name, _)| (name, upgrade::for_first_version(language).text().into())),
            Some(("alphabet", alphabet.clone())),
            exercise.meaning.clone().map(|meaning| ("meaning", meaning)),
            exercise.solutions.first().map(|nile| ("solution", nile.clone())),
            (!title.is_empty()).then(|| ("heading", title.clone())),
            exercise.converse.then(|| ("answer", answer.clone())),
            exercise.converse.then(|| ("converse", String::new())),
            hints.map(|hints| ("hints", hints.to_string())),
        ];
        let settings = settings.into_iter().flatten().map(|(name, value)| (name.into(), value));
        Self { screen: Screen::Exercise(None), settings: settings.collect() }
    }

    /// The exercise that the link spells out, still without an id.
    pub fn exercise(&self) -> Option<Exercise> {
        let text = |name| self.get(name).filter(|text| !text.is_empty());
        let shown = NOTATIONS
            .into_iter()
            .find_map(|(name, kind)| Some(LanguageInput::new(kind, self.get(name)?.into())));
        (shown.is_some() || self.has("solution")).then(|| Exercise {
            title: text("heading").unwrap_or_default().into(),
            alphabet: text("alphabet").unwrap_or_default().into(),
            converse: self.has("converse"),
            shown,
            meaning: text("meaning").map(String::from),
            solutions: text("solution").into_iter().map(String::from).collect(),
            answer: text("answer").map(Into::into),
            ..Exercise::default()
        })
    }

    /// Only what says which exercises it opens.
    pub fn of_course(mut self) -> Self {
        self.settings.retain(|(name, value)| match name.as_str() {
            "v" => value != VERSION,
            name => is_of_course(name),
        });
        Self { screen: Screen::Course, ..self }
    }

    /// Whether the tag has an attribute of this name.
    pub fn knows(name: &str) -> bool {
        is_of_course(name) || ["hints", "lang", "theme"].contains(&name)
    }

    pub fn settings(&self) -> &[(String, String)] {
        &self.settings
    }

    pub fn get(&self, name: &str) -> Option<&str> {
        self.settings.iter().find(|(own, _)| own == name).map(|(_, value)| value.as_str())
    }

    pub fn has(&self, name: &str) -> bool {
        self.get(name).is_some()
    }

    pub fn is_of_known_version(&self) -> bool {
        self.get("v").is_none_or(|version| version == VERSION)
    }

    /// An empty value makes a flag.
    pub fn with(self, name: &str, value: &str) -> Self {
        let mut link = self.without(&[name]);
        link.settings.push((name.into(), value.into()));
        link
    }

    pub fn without(mut self, names: &[&str]) -> Self {
        self.settings.retain(|(name, _)| !names.contains(&name.as_str()));
        self
    }

    pub fn href(&self) -> String {
        let mut href = String::from(match &self.screen {
            Screen::Course => "#course",
            Screen::Exercise(_) => "#exercise",
            Screen::Practice => "#practice",
            Screen::Workbench => "#workbench",
            Screen::Settings => "#settings",
        });
        if let Screen::Exercise(Some(id)) = &self.screen {
            href += &format!("/{}", encode(id));
        }
        if !self.settings.is_empty() {
            href += &format!("?v={}", encode(self.get("v").unwrap_or(VERSION)));
        }
        for (name, value) in self.settings.iter().filter(|(name, _)| name != "v") {
            let equals = if value.is_empty() { "" } else { "=" };
            href += &format!("&{}{equals}{}", encode(name), encode(value));
        }
        href
    }

    pub fn parse(fragment: &str) -> Self {
        let (path, query) = fragment.split_once('?').unwrap_or((fragment, ""));
        let screen = match path {
            "course" => Screen::Course,
            "practice" => Screen::Practice,
            "workbench" => Screen::Workbench,
            "settings" => Screen::Settings,
            _ => Screen::Exercise(path.strip_prefix("exercise/").map(decode)),
        };
        // Not URLSearchParams, which would read a regex's + as a space.
        let setting = |pair: &str| {
            let (name, value) = pair.split_once('=').unwrap_or((pair, ""));
            (decode(name), decode(value))
        };
        let pairs = query.split('&').filter(|pair| !pair.is_empty());
        Self { screen, settings: pairs.map(setting).collect() }
    }
}

fn is_of_course(name: &str) -> bool {
    NOTATIONS.iter().any(|(own, _)| *own == name) || OF_COURSE.contains(&name)
}

fn encode(text: &str) -> String {
    // Mail and chat programs end a link at a bracket or a star, and Markdown reads them.
    const ESCAPED: &AsciiSet =
        &NON_ALPHANUMERIC.remove(b'-').remove(b'_').remove(b'.').remove(b'~');
    utf8_percent_encode(text, ESCAPED).collect()
}

fn decode(text: &str) -> String {
    percent_decode_str(text).decode_utf8().map_or_else(|_| text.into(), String::from)
}
