//! A course as a sheet for pdfLaTeX.

use crate::base::locale::Lang;
use crate::base::text::latex;
use crate::notation::export::typeset::{self, PACKAGES};
use crate::tutor::course::{Course, CourseError, Exercise, Parsed};

/// The `qrcode` package takes minutes for a longer link.
const MAX_LINK_BYTES: usize = 600;

/// `links` has a URL for each exercise, or is empty.
pub fn print(
    course: &Course,
    with_solutions: bool,
    links: &[String],
    lang: Lang,
) -> Result<String, CourseError> {
    let mut text = format!(
        "\\documentclass[11pt]{{article}}\n{PACKAGES}\n\\usepackage[a4paper,margin=2.5cm]{{geometry}}\n"
    );
    if !links.is_empty() {
        text += "\\usepackage{qrcode}\n";
    }
    let title = latex::text(course.title.get(lang));
    text += &format!(
        "\\setlength{{\\parindent}}{{0pt}}\n\\title{{{title}}}\n\\author{{}}\n\\date{{}}\n\n\\begin{{document}}\n\\maketitle\n"
    );
    for (place, exercise) in course.exercises.iter().enumerate() {
        let parsed = exercise.parse()?;
        text.extend(
            exercise
                .section
                .iter()
                .map(|it| format!("\n\\section*{{{}}}\n", latex::text(it.get(lang)))),
        );
        // A page break would part an exercise from its picture.
        text += "\n\\begin{minipage}{\\linewidth}";
        text += &task(place + 1, exercise, &parsed, lang);
        text.extend(
            links.get(place).filter(|link| link.len() <= MAX_LINK_BYTES).map(|link| qr_code(link)),
        );
        if with_solutions {
            text += &solution(exercise, &parsed, lang);
        }
        text += "\\end{minipage}\\bigskip\n";
    }
    Ok(text + "\n\\end{document}\n")
}

fn task(number: usize, exercise: &Exercise, parsed: &Parsed, lang: Lang) -> String {
    let heading = latex::text(&format!("{number}. {}", exercise.title.get(lang)));
    let symbols = parsed
        .alphabet
        .symbols()
        .iter()
        .map(|it| format!("\\texttt{{{}}}", latex::text(&it.to_string())));
    let alphabet = format!("$\\Sigma = \\{{{}\\}}$", symbols.collect::<Vec<_>>().join(", "));
    let (request, shown, notes) = match parsed.shown.as_ref().filter(|_| !exercise.converse) {
        Some(notation) => (
            lang.pick("Describe this language in words.", "Beschreibe diese Sprache in Worten."),
            typeset::notation(notation, lang),
            notation.notes(lang).join(" "),
        ),
        None => (
            lang.pick(
                "Give a regex, an automaton or a grammar.",
                "Gib einen regulären Ausdruck, einen Automaten oder eine Grammatik an.",
            ),
            latex::text(&exercise.sentence(parsed, lang).unwrap_or_default()) + "\n",
            String::new(),
        ),
    };
    let notes =
        if notes.is_empty() { notes } else { format!("{{\\small {}}}\n", latex::text(&notes)) };
    format!(
        "\n\\subsection*{{{heading}}}\n{request} {alphabet}\n\\begin{{center}}\n{shown}\\end{{center}}\n{notes}"
    )
}

fn solution(exercise: &Exercise, parsed: &Parsed, lang: Lang) -> String {
    let sentence = exercise
        .sentence(parsed, lang)
        .filter(|_| !exercise.converse)
        .map(|it| latex::text(&it) + "\n");
    let formal = match (&parsed.shown, parsed.solutions.first()) {
        (Some(shown), _) if exercise.converse => Some(typeset::notation(shown, lang)),
        (_, first) => first.map(|expr| format!("${}$\n", typeset::nile(expr))),
    };
    let formal = formal.map(|it| format!("\\begin{{center}}\n{it}\\end{{center}}\n"));
    match String::from_iter(sentence.into_iter().chain(formal)) {
        body if body.is_empty() => body,
        body => format!("\n\\textbf{{{}}} {body}", lang.pick("Solution.", "Lösung.")),
    }
}

/// The package reads its argument verbatim, but for a backslash before a special sign.
fn qr_code(link: &str) -> String {
    let spell = |byte: u8| match byte {
        b'#' | b'&' | b'%' | b'_' | b'~' => format!("\\{}", char::from(byte)),
        _ if byte.is_ascii_alphanumeric() || b":/?=.-+,;@!()*".contains(&byte) => {
            char::from(byte).into()
        }
        _ => format!("\\%{byte:02X}"),
    };
    format!(
        "\\par\\hfill\\qrcode[height=2.2cm,level=L]{{{}}}\n",
        link.bytes().map(spell).collect::<String>()
    )
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_sheet_has_its_solutions_only_on_request() {
        let mut course = Course::parse(include_str!("../../../tests/data/course-v1.toml")).unwrap();
        course.title = "100% \\input{x}".into();
        let links = ["https://example.org/#a?b={\\c}".to_owned()];
        let [bare, solved] =
            [false, true].map(|solved| print(&course, solved, &links, Lang::De).unwrap());
        for part in [
            r"\title{100\% \textbackslash{}input\{x\}}",
            "tikzpicture",
            "start with 0",
            r"/\#a?b=\%7B\%5Cc\%7D}",
        ] {
            assert!(bare.contains(part), "{part}\n{bare}");
        }
        for part in ["auf 1 enden", r"\textsf{END}", r"\texttt{0}(\texttt{0} + "] {
            assert!(solved.contains(part) && !bare.contains(part), "{part}\n{solved}");
        }
    }
}
