//! Names the wrong symbol, or misspells a word.

use super::prelude::*;

pub const MISTAKE: Mistake =
    Mistake { kind: "wrong_symbol", rarity: 2, mend, ask, suspect: |_| None };

fn mend(site: &Site) -> Vec<Expr> {
    let Word(spelled) = &site.expr.kind else { return vec![] };
    let own: Vec<char> = spelled.chars().collect();
    let mut variants = site.material.words.clone();
    for &symbol in &site.material.symbols {
        variants.extend(own.iter().take(6).map(|&old| spelled.replace(old, &symbol.to_string())));
        for place in 0..own.len().min(6) {
            variants.push(own[..place].iter().chain([&symbol]).chain(&own[place + 1..]).collect());
        }
        // A longer run of one symbol is a matter of counting.
        if own != [symbol] {
            variants.extend([format!("{symbol}{spelled}"), format!("{spelled}{symbol}")]);
        }
    }
    if own.len() > 1 {
        variants
            .extend([own[1..].iter().collect(), own[..own.len() - 1].iter().collect::<String>()]);
    }
    // A longer word at a position would change which positions a rule is about.
    let is_premise = matches!(&site.ancestors[..], [.., Expr { kind: Implies(premise, _), .. }, at]
        if matches!(at.kind, At(..)) && std::ptr::eq(&**premise, *at));
    variants.retain(|new| new != spelled && (!is_premise || new.chars().count() == own.len()));
    variants.into_iter().map(word).collect()
}

fn ask(finding: &Finding) -> Text {
    let Word(spelled) = &finding.part.kind else { return finding.really("", "") };
    let is_cut_short = matches!(&finding.mended.kind, Word(new) if new.contains(spelled.as_str()));
    let (en, de) = match spelled.chars().count() {
        _ if is_cut_short => ("Is {0} all that matters there?", "Kommt es dort nur auf {0} an?"),
        1 => ("Is {0} the right symbol there?", "Ist {0} dort das richtige Zeichen?"),
        _ => ("Check {0} symbol by symbol.", "Prüf {0} Zeichen für Zeichen nach."),
    };
    finding.really_then(text!(finding.lang, en, de, Text::example(spelled)))
}

examples! {
    fires: "!HAS(c)|END(aba)" => "!HAS(b)|END(aba)",
    not: "!HAS(b)|BEGIN(aba)" => "!HAS(b)|END(aba)",
}
