//! Forgets that another symbol of the alphabet may stand there too.

use super::prelude::*;

pub const MISTAKE: Mistake =
    Mistake { kind: "symbol_overlooked", rarity: 2, mend, ask, suspect: |_| None };

fn mend(site: &Site) -> Vec<Expr> {
    let all = || site.material.symbols.iter().copied();
    match &site.expr.kind {
        Alph(listed, x) => {
            let others = all().filter(|symbol| !listed.contains(symbol));
            others
                .map(|symbol| Alph([listed.as_slice(), &[symbol]].concat(), x.clone()).into())
                .collect()
        }
        Cons(items) => (all().map(word).filter(|new| items.iter().all(|(_, item)| item != new)))
            .map(|new| Cons([items.as_slice(), &[(None, new)]].concat()).into())
            .collect(),
        Word(_) | Or(_) if !site.is_clause() && !matches!(site.parent(), Some(Or(_))) => {
            let Some(words) = finite_words(site.expr) else { return vec![] };
            // To count every symbol is to take the length.
            let is_counted = matches!(site.parent(), Some(Test(..) | Counted(Has, ..)));
            if is_counted && words.len() + 1 >= site.material.alphabet.size() {
                return vec![];
            }
            let others = all().filter(|symbol| !words.contains(&symbol.to_string().as_str()));
            others.map(|symbol| or([site.expr.clone(), word(symbol)])).collect()
        }
        _ => vec![],
    }
}

fn ask(finding: &Finding) -> Text {
    let lang = finding.lang;
    let alphabet =
        finding.describer.alphabet().symbols().iter().map(|symbol| Text::word(&symbol.to_string()));
    let alphabet = Text::list(alphabet, ", ", ", ");
    let remark = text!(
        lang,
        "Go through all the symbols of the alphabet {{0}}.",
        "Geh alle Zeichen des Alphabets {{0}} durch.",
        alphabet
    );
    let Alph(listed, _) = &finding.part.kind else { return finding.really_then(remark) };
    let listed = Text::list(
        listed.iter().map(|symbol| Text::word(&symbol.to_string())),
        ", ",
        lang.pick(" and ", " und "),
    );
    text!(
        lang,
        "May the words really contain only {0}? {1}",
        "Dürfen die Wörter wirklich nur {0} enthalten? {1}",
        listed,
        remark
    )
}

examples! {
    fires: "CONS(ab,c)" => "REP(b|c|ab)",
    not: "REP(a|b)" => "REP(a|c)",
}
