//! What one command prints. Every reader of LaTeX asks here.

use super::signs::{TEXT_COMMANDS, sign};
use super::source::{argument, command_name, group};

const WITH_COLUMNS: [&str; 4] = ["tabular", "array", "alignat", "multicols"];
/// Commands that only choose a font for their argument.
const FONTS: &str = "text textrm texttt textit textbf textsf textnormal emph mathtt mathrm mathit \
    mathbb mathbf mathsf mathcal mathscr mathfrak textsc textsl fbox boxed mbox operatorname ensuremath";
/// These print nothing. An argument after them is ordinary text.
const SILENT: &str = "tiny scriptsize footnotesize small normalsize large Large tt rm it bf em sf \
    ttfamily bfseries itshape displaystyle textstyle scriptstyle centering noindent hfill hline \
    toprule midrule bottomrule smallskip medskip bigskip par maketitle shortstack substack makecell \
    underline boldsymbol bm xspace nonumber notag strut newpage clearpage pagebreak \
    indent vfill hrule hrulefill dotfill raggedright LARGE huge Huge sc scshape mathrel mathbin limits \
    allowbreak linebreak nopagebreak relax ignorespaces";
/// These print nothing, and neither does their argument.
const DROPPED: &str = "label vspace hspace color cline footnote phantom thispagestyle \
    pagestyle stepcounter refstepcounter arabic alph roman tag marginpar";

pub enum Command<'a> {
    Sign(&'static str),
    /// One that LaTeX has no key for.
    Character(char),
    /// It changes the look of what follows, and prints nothing.
    Style,
    /// `\set`, which prints the braces around its argument.
    Set,
    /// Of an environment.
    Boundary {
        is_end: bool,
    },
    Unknown(&'a str),
}

/// Reads the command that `text` starts with, which is a backslash and letters. Also returns what
/// follows it.
pub fn command(text: &str) -> (Command<'_>, &str) {
    let name = command_name(&text[1..]);
    let rest = &text[1 + name.len()..];
    let is_in = |names: &str| names.split_whitespace().any(|own| own == name);
    let after_options = |rest| group(rest, '[', ']').map_or(rest, |it| it.1);
    let after_argument = |rest| argument(rest).map_or(rest, |it| it.1);
    match name {
        "not" if let Some(negated) = negated(rest) => negated,
        "mathbb" if let Some(("N", rest)) = argument(rest) => (Command::Sign("ℕ"), rest),
        "set" | "Set" if rest.starts_with('{') => (Command::Set, rest),
        "begin" if let Some((environment, rest)) = argument(rest) => {
            let rest = after_options(rest);
            let rest =
                if WITH_COLUMNS.contains(&environment) { after_argument(rest) } else { rest };
            (Command::Boundary { is_end: false }, rest)
        }
        "end" => (Command::Boundary { is_end: true }, after_argument(rest)),
        "newline" => (Command::Character('\n'), rest),
        "ss" => (Command::Character('ß'), rest),
        "setlength" | "setcounter" | "addtocounter" | "rule" => {
            (Command::Sign(""), after_argument(after_argument(rest)))
        }
        "textcolor" => (Command::Style, after_argument(rest)),
        _ if is_in(DROPPED) => (Command::Sign(""), after_argument(rest.trim_start_matches('*'))),
        _ if is_in(SILENT) && rest.starts_with('[') => (Command::Style, after_options(rest)),
        _ if is_in(SILENT) || is_in(FONTS) => (Command::Style, rest),
        _ if let Some(sign) = sign(name) => (Command::Sign(sign), rest),
        _ if let Some((char, _)) = TEXT_COMMANDS.iter().find(|it| it.1 == name) => {
            (Command::Character(*char), rest)
        }
        _ => (Command::Unknown(name), rest),
    }
}

fn negated(rest: &str) -> Option<(Command<'static>, &str)> {
    [("=", "≠"), ("\\equiv", "≢"), ("\\in", "∉")].into_iter().find_map(|(plain, sign)| {
        Some((Command::Sign(sign), rest.trim_start().strip_prefix(plain)?))
    })
}
