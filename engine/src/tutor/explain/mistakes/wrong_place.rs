//! Mixes up the start, the end and "anywhere".

use super::prelude::*;

pub const MISTAKE: Mistake =
    Mistake { kind: "wrong_place", rarity: 0, mend, ask, suspect: |_| None };

fn mend(site: &Site) -> Vec<Expr> {
    match &site.expr.kind {
        Counted(own @ (Has | Begin | End), pred, item) => ([Has, Begin, End].into_iter())
            .filter(|place| place != own)
            .map(|place| counted(place, pred.clone(), (**item).clone()))
            .collect(),
        Every(own, x) => ([Portion::Prefix, Portion::Suffix, Portion::Factor].into_iter())
            .filter(|portion| portion != own)
            .map(|portion| Every(portion, x.clone()).into())
            .collect(),
        Concat(xs) => match xs.as_slice() {
            [open, fixed] | [fixed, open] if open.kind == True => {
                vec![
                    concat(xs.iter().rev().cloned()),
                    concat([open.clone(), fixed.clone(), True.into()]),
                ]
            }
            [before, fixed, after] if before.kind == True && after.kind == True => {
                vec![
                    concat([before.clone(), fixed.clone()]),
                    concat([fixed.clone(), after.clone()]),
                ]
            }
            _ => vec![],
        },
        At(place, item) => {
            let opposite = match place.kind {
                TermKind::Number(n @ 1..) => Some(shifted(TermKind::Len.into(), 1 - n)),
                _ => offset(place, &TermKind::Len)
                    .filter(|back| (-1000..=0).contains(back))
                    .map(|back| number(1 - back)),
            };
            opposite.map(|place| at(place, (**item).clone())).into_iter().collect()
        }
        _ => vec![],
    }
}

fn ask(finding: &Finding) -> Text {
    let (en, de) = match &finding.part.kind {
        Counted(Has, ..) => (
            "That looks everywhere in the word. Does the place matter?",
            "Das sucht überall im Wort. Kommt es auf die Stelle an?",
        ),
        Counted(Begin, ..) => (
            "That looks only at the start. Is that the place that matters?",
            "Das schaut nur auf den Anfang. Kommt es auf diese Stelle an?",
        ),
        Counted(End, ..) => (
            "That looks only at the end. Is that the place that matters?",
            "Das schaut nur auf das Ende. Kommt es auf diese Stelle an?",
        ),
        Concat(_) => {
            ("Check where in the word it has to stand.", "Prüf nach, wo im Wort es stehen muss.")
        }
        At(..) => ("Check from which end you count.", "Prüf nach, von welchem Ende aus du zählst."),
        _ => (
            "Check which parts of the word this has to hold for.",
            "Prüf nach, für welche Teile des Wortes das gelten muss.",
        ),
    };
    finding.really(en, de)
}

examples! {
    fires: "END(aaa)" => "HAS(aaa)",
    not: "END(aaa)" => "END(aa)",
}
