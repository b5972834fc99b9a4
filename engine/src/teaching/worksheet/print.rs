//! A course as a sheet for pdfLaTeX.

use qrcodegen::{QrCode, QrCodeEcc};

use crate::base::locale::Lang;
use crate::base::text::latex;
use crate::notation::export::typeset::{self, PACKAGES};
use crate::notation::export::{self, Format};
use crate::notation::{Kind, Notation};
use crate::tutor::course::{Course, CourseError, Exercise, Parsed};

/// Phones still read squares of this side, in millimetres.
const LEAST_MODULE: f32 = 0.33;
const USUAL_CODE_SIDE: f32 = 22.0;

/// What only a browser knows of each exercise. Either may be empty.
#[derive(Clone, Copy, Default)]
pub struct Extras<'a> {
    pub links: &'a [String],
    /// Graphviz's `plain` for the shown form.
    pub layouts: &'a [String],
}

pub fn print(
    course: &Course,
    with_solutions: bool,
    extras: Extras,
    lang: Lang,
) -> Result<String, CourseError> {
    let mut text = format!(
        "\\documentclass[11pt]{{article}}\n{PACKAGES}\n\\usepackage[a4paper,margin=2.5cm]{{geometry}}\n"
    );
    if !extras.links.is_empty() {
        text += "% In a row of a QR code: some white squares, and then some black ones.\n\\newlength{\\qrside}\n\\newcommand{\\qr}[2]{\\kern#1\\qrside\\vrule width#2\\qrside height1.03\\qrside\\relax}\n";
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
        let layout = extras.layouts.get(place).map_or("", String::as_str);
        text += &task(exercise, &parsed, layout, lang);
        text.extend(extras.links.get(place).and_then(|link| qr_code(link)));
        if with_solutions {
            text += &solution(exercise, &parsed, layout, lang);
        }
        text += "\\end{minipage}\\bigskip\n";
    }
    Ok(text + "\n\\end{document}\n")
}

fn task(exercise: &Exercise, parsed: &Parsed, layout: &str, lang: Lang) -> String {
    let heading =
        format!("{}\\quad {}", latex::text(&exercise.id), latex::text(exercise.title.get(lang)));
    let symbols = parsed
        .alphabet
        .symbols()
        .iter()
        .map(|it| format!("\\texttt{{{}}}", latex::text(&it.to_string())));
    let alphabet = format!("$\\Sigma = \\{{{}\\}}$", symbols.collect::<Vec<_>>().join(", "));
    let (request, shown, notes) = match parsed.shown.as_ref().filter(|_| !exercise.converse) {
        Some(notation) => (
            lang.pick("Describe this language in words.", "Beschreibe diese Sprache in Worten."),
            typeset::notation(notation, layout, lang),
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

fn solution(exercise: &Exercise, parsed: &Parsed, layout: &str, lang: Lang) -> String {
    let sentence = exercise
        .sentence(parsed, lang)
        .filter(|_| !exercise.converse)
        .map(|it| latex::text(&it) + "\n");
    let as_regex = || {
        let regex = export::export(&parsed.solution, &parsed.alphabet, Format::Regex, lang).ok()?;
        Notation::parse(Kind::Regex, &regex.text, Some(&parsed.alphabet)).ok()
    };
    let formal = exercise.converse.then(|| parsed.shown.clone().or_else(as_regex)).flatten();
    let formal = formal.map(|own| typeset::notation(&own, layout, lang));
    let formal = formal.map(|it| format!("\\begin{{center}}\n{it}\\end{{center}}\n"));
    match String::from_iter(sentence.into_iter().chain(formal)) {
        body if body.is_empty() => body,
        body => format!("\n\\textbf{{{}}} {body}", lang.pick("Solution.", "Lösung.")),
    }
}

/// As rules, since the `qrcode` package takes minutes for a long link. `None` if no code holds it.
fn qr_code(link: &str) -> Option<String> {
    let code = QrCode::encode_text(link, QrCodeEcc::Low).ok()?;
    let row = |y| {
        let modules = Vec::from_iter((0..code.size()).map(|x| code.get_module(x, y)));
        let runs = modules.chunk_by(|&one, &next| !one || next).map(|run| {
            let white = run.iter().filter(|is_black| !**is_black).count();
            format!("\\qr{{{white}}}{{{}}}", run.len() - white)
        });
        format!("\\vbox to\\qrside{{\\vss\\hbox{{{}}}}}\n", String::from_iter(runs))
    };
    let side = LEAST_MODULE.max(USUAL_CODE_SIDE / code.size() as f32);
    let rows = String::from_iter((0..code.size()).map(row));
    Some(format!(
        "\\par\\smallskip\\setlength{{\\qrside}}{{{side:.2}mm}}\\hfill\\vbox{{\\offinterlineskip\n{rows}}}\\par\n"
    ))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_sheet_has_its_solutions_only_on_request() {
        let mut course = Course::parse(include_str!("../../../tests/data/course-v1.toml")).unwrap();
        course.title = "100% \\input{x}".into();
        let links =
            vec![format!("https://example.org/#{}", "x".repeat(900)); course.exercises.len()];
        let extras = Extras { links: &links, layouts: &[] };
        let [bare, solved] =
            [false, true].map(|solved| print(&course, solved, extras, Lang::De).unwrap());
        assert_eq!(bare.matches("offinterlineskip").count(), course.exercises.len());
        assert!(!solved.contains("END"), "{solved}");
        for part in [r"\title{100\% \textbackslash{}input\{x\}}", "tikzpicture", "start with 0"] {
            assert!(bare.contains(part), "{part}\n{bare}");
        }
        for part in ["auf 1 enden", r"\texttt{0}(\texttt{0} + "] {
            assert!(solved.contains(part) && !bare.contains(part), "{part}\n{solved}");
        }
    }
}
