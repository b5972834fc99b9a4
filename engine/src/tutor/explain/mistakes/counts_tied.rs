//! Ties counts to each other that are free.

use super::prelude::*;

pub const MISTAKE: Mistake =
    Mistake { kind: "counts_tied", rarity: 1, mend, ask, suspect: |_| None };

fn mend(site: &Site) -> Vec<Expr> {
    let mut edits =
        super::counts_not_tied::with_new_variable(site, |x| has_variable(Part::Expr(x)));
    if let Quantified(Exists, name, pred, body) = &site.expr.kind
        && !body.uses_as_word(name)
        && let Some(fresh) = site.fresh_variable()
    {
        // From its second use on, a use of the variable may get one of its own.
        let uses = body.parts().enumerate().filter(|(_, part)| variable_name(*part) == Some(name));
        edits.extend(uses.skip(1).take(3).map(|(node, _)| {
            let body = changed(body, node, |part| {
                if let PartMut::Term(term) = part {
                    *term = variable(fresh);
                }
            });
            exists(name, pred.clone(), exists(fresh, pred.clone(), body))
        }));
    }
    if let Counted(Rep, Some(pred), item) = &site.expr.kind
        && has_variable(Part::Pred(pred))
    {
        edits.push(rep(None, (**item).clone()));
    }
    edits
}

fn ask(finding: &Finding) -> Text {
    let mut names = finding.part.parts().filter_map(variable_name);
    let name = match &finding.part.kind {
        Quantified(_, name, ..) => name,
        _ => names.next().unwrap_or_default(),
    };
    text!(
        finding.lang,
        "Do the counts really depend on each other? Your description uses the same number {0} in more than one place.",
        "Hängen die Anzahlen wirklich voneinander ab? Deine Beschreibung benutzt dieselbe Zahl {0} an mehr als einer Stelle.",
        Text::variable(name)
    )
}

examples! {
    fires: "EX(n):REP(=2*n,a);REP(=2*n+1,b)" => "REP(EVEN,a);REP(ODD,b)",
    not: "EX(n):REP(=n,a);REP(=2*n,b)" => "EX(n):REP(=n,a);REP(=n,b)",
}
