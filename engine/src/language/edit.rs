//! Building and changing trees.
//!
//! While an attempt is mended, a node's span holds its number in the attempt: see [`origin`].

use crate::language::syntax::{
    Comparison, Counter, Expr, ExprKind, Operator, Part, PartMut, Pred, PredKind, Quantifier, Span,
    Term, TermKind,
};

pub fn word(word: impl Into<String>) -> Expr {
    let word = word.into();
    if word.is_empty() { ExprKind::Eps } else { ExprKind::Word(word) }.into()
}

/// Removes a negation rather than adding a second.
pub fn not(x: Expr) -> Expr {
    match x.kind {
        ExprKind::Not(inner) => *inner,
        _ => ExprKind::Not(Box::new(x)).into(),
    }
}

fn chain(
    xs: impl IntoIterator<Item = Expr>,
    kind: fn(Vec<Expr>) -> ExprKind,
    neutral: ExprKind,
) -> Expr {
    let mut xs: Vec<_> = xs.into_iter().collect();
    if xs.len() > 1 { kind(xs).into() } else { xs.pop().unwrap_or(neutral.into()) }
}

pub fn and(xs: impl IntoIterator<Item = Expr>) -> Expr {
    chain(xs, ExprKind::And, ExprKind::True)
}

pub fn or(xs: impl IntoIterator<Item = Expr>) -> Expr {
    chain(xs, ExprKind::Or, ExprKind::False)
}

pub fn concat(xs: impl IntoIterator<Item = Expr>) -> Expr {
    chain(xs, ExprKind::Concat, ExprKind::Eps)
}

pub fn counted(counter: Counter, pred: impl Into<Option<Pred>>, x: Expr) -> Expr {
    ExprKind::Counted(counter, pred.into(), Box::new(x)).into()
}

pub fn rep(pred: impl Into<Option<Pred>>, x: Expr) -> Expr {
    counted(Counter::Rep, pred, x)
}

pub fn has(pred: impl Into<Option<Pred>>, x: Expr) -> Expr {
    counted(Counter::Has, pred, x)
}

pub fn at(place: Term, x: Expr) -> Expr {
    ExprKind::At(place, Box::new(x)).into()
}

pub fn test(term: impl Into<Term>, pred: Pred) -> Expr {
    ExprKind::Test(term.into(), pred).into()
}

pub fn exists(name: &str, pred: impl Into<Option<Pred>>, body: Expr) -> Expr {
    ExprKind::Quantified(Quantifier::Exists, name.to_owned(), pred.into(), Box::new(body)).into()
}

pub fn compare(comparison: Comparison, term: Term) -> Pred {
    PredKind::Compare(comparison, term).into()
}

pub fn at_least(n: i64) -> Pred {
    compare(Comparison::AtLeast, number(n))
}

pub fn exactly(term: Term) -> Pred {
    compare(Comparison::Equal, term)
}

pub fn number(n: i64) -> Term {
    TermKind::Number(n).into()
}

pub fn variable(name: &str) -> Term {
    TermKind::Variable(name.to_owned()).into()
}

pub fn count(x: Expr) -> Term {
    TermKind::Count(Box::new(x)).into()
}

pub fn arithmetic(operator: Operator, s: Term, t: Term) -> Term {
    TermKind::Arithmetic(operator, Box::new(s), Box::new(t)).into()
}

/// `term+by`, `term-by`, or the term itself.
pub fn shifted(term: Term, by: i64) -> Term {
    match by {
        0 => term,
        1.. => arithmetic(Operator::Add, term, number(by)),
        _ => arithmetic(Operator::Subtract, term, number(by.saturating_neg())),
    }
}

/// The operands of `&`, `|` or `;`.
pub fn operands(x: &Expr) -> Option<&[Expr]> {
    match &x.kind {
        ExprKind::And(xs) | ExprKind::Or(xs) | ExprKind::Concat(xs) => Some(xs),
        _ => None,
    }
}

/// The chain x with other operands.
pub fn rechained(x: &Expr, xs: impl IntoIterator<Item = Expr>) -> Expr {
    match x.kind {
        ExprKind::And(_) => and(xs),
        ExprKind::Or(_) => or(xs),
        _ => concat(xs),
    }
}

/// Each operand of the chain x, with the chain that is left without it.
pub fn drops(x: &Expr) -> impl Iterator<Item = (&Expr, Expr)> {
    let xs = operands(x).unwrap_or_default();
    (0..xs.len())
        .map(move |place| (&xs[place], rechained(x, [&xs[..place], &xs[place + 1..]].concat())))
}

/// The number of nodes, with each symbol of a word as one.
pub fn size(x: &Expr) -> usize {
    let weight = |part| match part {
        Part::Expr(Expr { kind: ExprKind::Word(word), .. }) => word.chars().count(),
        _ => 1,
    };
    x.parts().map(weight).sum()
}

/// The expressions among the nodes, with their numbers.
pub fn subexpressions(x: &Expr) -> impl Iterator<Item = (usize, &Expr)> {
    x.parts().enumerate().filter_map(|(node, part)| match part {
        Part::Expr(x) => Some((node, x)),
        _ => None,
    })
}

/// Visits all nodes in the order of their numbers.
pub fn visit(x: &mut Expr, mut action: impl FnMut(&mut PartMut)) {
    let mut open = vec![PartMut::Expr(x)];
    while let Some(mut part) = open.pop() {
        action(&mut part);
        open.extend(part.children().into_iter().rev());
    }
}

/// A copy in which `action` has been applied to the node with this number.
pub fn changed(x: &Expr, node: usize, action: impl FnOnce(PartMut)) -> Expr {
    let mut copy = x.clone();
    let mut open = vec![PartMut::Expr(&mut copy)];
    for _ in 0..node {
        let children = open.pop().map(PartMut::children).unwrap_or_default();
        open.extend(children.into_iter().rev());
    }
    open.pop().map(action);
    copy
}

/// A copy with `new` in place of the expression with this number. A quantifier that loses its
/// variable goes, as does a double negation, and a chain inside its own kind is opened.
pub fn replaced(x: &Expr, node: usize, new: Expr) -> Expr {
    let mut copy = changed(x, node, |part| {
        if let PartMut::Expr(old) = part {
            *old = new;
        }
    });
    visit(&mut copy, |part| {
        let PartMut::Expr(x) = part else { return };
        while let ExprKind::Quantified(_, name, _, body) = &x.kind
            && !uses(Part::Expr(body), name)
        {
            **x = (**body).clone();
        }
        if let ExprKind::Not(inner) = &x.kind
            && let ExprKind::Not(plain) = &inner.kind
        {
            **x = (**plain).clone();
        }
        let own = std::mem::discriminant(&x.kind);
        if let ExprKind::And(xs) | ExprKind::Or(xs) | ExprKind::Concat(xs) = &mut x.kind {
            while let Some(place) = xs.iter().position(|x| std::mem::discriminant(&x.kind) == own) {
                let inner = operands(&xs[place]).unwrap_or_default().to_vec();
                xs.splice(place..=place, inner);
            }
        }
    });
    copy
}

/// The variable that this node is.
pub fn variable_name(part: Part<'_>) -> Option<&str> {
    match part {
        Part::Expr(Expr { kind: ExprKind::WordVariable(name), .. })
        | Part::Term(Term { kind: TermKind::Variable(name), .. }) => Some(name),
        _ => None,
    }
}

pub fn uses(part: Part, name: &str) -> bool {
    part.preorder().any(|part| variable_name(part) == Some(name))
}

pub fn has_variable(part: Part) -> bool {
    part.preorder().any(|part| variable_name(part).is_some())
}

pub fn free_variables(x: &Expr) -> Vec<String> {
    let mut free: Vec<String> = Vec::new();
    let mut open = vec![(Part::Expr(x), Vec::new())];
    while let Some((part, bound)) = open.pop() {
        let name = variable_name(part).filter(|name| !bound.contains(name));
        free.extend(name.filter(|name| !free.iter().any(|own| own == name)).map(str::to_owned));
        open.extend(part.children().into_iter().map(|child| (child, bound.clone())));
        if let Part::Expr(Expr { kind: ExprKind::Quantified(_, name, ..), .. }) = part
            && let Some((_, bound_in_body)) = open.last_mut()
        {
            bound_in_body.push(name.as_str());
        }
    }
    free
}

fn with_spans(x: &Expr, span: impl Fn(usize) -> Span) -> Expr {
    let (mut copy, mut nodes) = (x.clone(), 0..);
    visit(&mut copy, |part| {
        let span = span(nodes.next().unwrap_or_default());
        match part {
            PartMut::Expr(node) => node.span = span,
            PartMut::Term(node) => node.span = span,
            PartMut::Pred(node) => node.span = span,
        }
    });
    copy
}

/// A copy whose nodes remember their present numbers.
pub fn with_origins(x: &Expr) -> Expr {
    with_spans(x, |node| Span::new(node, node + 1))
}

pub fn without_origins(x: &Expr) -> Expr {
    with_spans(x, |_| Span::default())
}

/// The node's number in the attempt, or `None` if an edit made it.
pub fn origin(part: Part) -> Option<usize> {
    (part.span().end > 0).then_some(part.span().start)
}

/// The words of a word, of `EPS`, or of a `|` of such.
pub fn finite_words(x: &Expr) -> Option<Vec<&str>> {
    match &x.kind {
        ExprKind::Word(word) => Some(vec![word]),
        ExprKind::Eps => Some(vec![""]),
        ExprKind::Or(xs) => Some(xs.iter().map(finite_words).collect::<Option<Vec<_>>>()?.concat()),
        _ => None,
    }
}
