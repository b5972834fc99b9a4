//! The commands that stand for one sign.

/// The first name of a row is the one that is written.
const COMMANDS: &[(&str, &str)] = &[
    ("varepsilon epsilon eps lambda Lambda", "ε"),
    ("emptyset varnothing", "∅"),
    ("to rightarrow longrightarrow mapsto", "→"),
    ("leftarrow gets", "←"),
    ("leftrightarrow", "↔"),
    ("Rightarrow implies", "⇒"),
    ("Leftrightarrow iff", "⇔"),
    ("mid vert lvert rvert textbar", "|"),
    ("colon", ":"),
    ("coloneqq", ":="),
    ("cup", "∪"),
    ("cap", "∩"),
    ("complement", "∁"),
    ("setminus backslash smallsetminus", "∖"),
    ("cdot circ times", "·"),
    ("ast star", "*"),
    ("in", "∈"),
    ("notin", "∉"),
    ("subseteq", "⊆"),
    ("sqsubseteq preceq", "⊑"),
    ("le leq leqslant", "≤"),
    ("ge geq geqslant", "≥"),
    ("ne neq", "≠"),
    ("equiv", "≡"),
    ("land wedge", "∧"),
    ("lor vee", "∨"),
    ("neg lnot", "¬"),
    ("exists", "∃"),
    ("forall", "∀"),
    ("top", "⊤"),
    ("bot perp", "⊥"),
    ("dots ldots cdots dotsc", "…"),
    ("Sigma", "Σ"),
    ("Gamma", "Γ"),
    ("alpha", "α"),
    ("beta", "β"),
    ("gamma", "γ"),
    ("delta", "δ"),
    ("omega", "ω"),
    ("N", "ℕ"),
    ("ell", "l"),
    ("langle lt textless", "<"),
    ("rangle gt textgreater", ">"),
    ("lbrace", "{"),
    ("rbrace", "}"),
    ("mod bmod pmod", " mod "),
    (
        "quad qquad left right big Big bigl bigr Bigl Bigr bigm middle bigg Bigg biggl biggr Bigm enspace",
        " ",
    ),
];

pub(super) fn sign(command: &str) -> Option<&'static str> {
    COMMANDS.iter().find(|(names, _)| names.split(' ').any(|own| own == command)).map(|row| row.1)
}

pub(super) fn command(sign: char) -> Option<&'static str> {
    match sign {
        'ℕ' => Some("mathbb{N}"),
        '∘' => Some("circ"),
        '≢' => Some("not\\equiv"),
        '⟨' => Some("langle"),
        '⟩' => Some("rangle"),
        '′' => Some("prime"),
        'λ' => Some("lambda"),
        _ if sign.is_ascii() => None,
        _ => COMMANDS.iter().find(|row| row.1.starts_with(sign))?.0.split(' ').next(),
    }
}

/// Text that LaTeX has no key for.
pub(super) const TEXT_COMMANDS: [(char, &str); 8] = [
    ('\\', "textbackslash"),
    ('~', "textasciitilde"),
    ('^', "textasciicircum"),
    ('<', "textless"),
    ('>', "textgreater"),
    ('|', "textbar"),
    ('"', "textquotedbl"),
    ('␣', "textvisiblespace"),
];
