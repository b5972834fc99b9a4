//! Nile and the classical notations in LaTeX.

use super::tikz;
use crate::base::locale::Lang;
use crate::base::text::latex;
use crate::language::syntax::{self, Expr, Style};
use crate::notation::{Form, Notation, Piece, Role, Script};

pub const PACKAGES: &str = "\\usepackage[T1]{fontenc}
\\usepackage{amsmath,amssymb,tikz}
\\usetikzlibrary{automata}";

/// For use between dollars.
pub fn nile(expr: &Expr) -> String {
    let spell = |piece: syntax::Piece| match piece.role {
        syntax::Role::Keyword if piece.text.is_ascii() => {
            format!("\\textsf{{{}}}", latex::text(&piece.text))
        }
        syntax::Role::Word => format!("\\texttt{{{}}}", latex::text(&piece.text)),
        _ => latex::math(&piece.text).replace("  ", " "),
    };
    syntax::pieces(expr, Style::Paper).into_iter().map(spell).collect()
}

/// A line for each of its lines, or a picture. `layout` is Graphviz's `plain` for that, or empty.
pub fn notation(notation: &Notation, layout: &str, lang: Lang) -> String {
    if let Form::Machine(machine) = &notation.form {
        return tikz::picture(machine, layout);
    }
    let lines: Vec<_> =
        notation.show(lang).lines.iter().map(|pieces| format!("${}$", line(pieces))).collect();
    lines.join(" \\\\\n") + "\n"
}

fn line(pieces: &[Piece]) -> String {
    let spell = |piece: &Piece| match piece.role {
        Role::Symbol => format!("\\texttt{{{}}}", latex::text(&piece.text)),
        Role::Prose => format!("\\text{{{}}}", latex::text(&piece.text)),
        _ => latex::math(&piece.text).replace(" | ", " \\mid ").replace(" mod ", " \\bmod "),
    };
    let run = |run: &[Piece]| {
        let text: String = run.iter().map(spell).collect();
        match run[0].script {
            Script::Base => text,
            Script::Super => format!("^{{{text}}}"),
            Script::Sub => format!("_{{{text}}}"),
        }
    };
    pieces.chunk_by(|left, right| left.script == right.script).map(run).collect()
}
