//! What the arbiter knows of a reading.

use super::Candidate;
use super::scale::Signs;
use crate::language::edit;
use crate::language::syntax::{Expr, ExprKind};
use crate::sentences::network::Item;
use crate::sentences::rules::{self, Parses};

fn flag(holds: bool) -> f32 {
    f32::from(u8::from(holds))
}

fn log_odds(probability: f32) -> f32 {
    let probability = probability.clamp(0.001, 0.9999);
    (probability / (1.0 - probability)).ln()
}

fn words(items: &[Item]) -> f32 {
    items.iter().filter(|item| item.span.start < item.span.end).count().max(1) as f32
}

/// Of the rules' first reading.
pub fn of_rules(parses: &Parses, items: &[Item]) -> Signs {
    let (effort, expr) = (&parses.effort, &parses.readings[0].expr);
    let mut signs = vec![
        ("cost", (effort.rank as f32 / 10.0).ln_1p()),
        ("cost per word", effort.rank as f32 / words(items)),
        ("strain", (effort.strain as f32).ln_1p()),
        ("odd shapes", effort.oddity.min(40) as f32 / 20.0),
        ("rival parse", flag(effort.has_rival)),
        ("idle part", flag(effort.has_idle_part)),
        ("second reading", flag(parses.readings.len() > 1)),
        ("typos", flag(!parses.corrections.is_empty())),
        ("assumptions", flag(!parses.readings[0].assumptions.is_empty())),
    ];
    signs.extend(of_reading(expr, super::Account::of(expr, items), items));
    signs
}

fn of_reading(expr: &Expr, account: super::Account, items: &[Item]) -> Signs {
    let has = |is_it: fn(&ExprKind) -> bool| {
        flag(edit::subexpressions(expr).any(|own| is_it(&own.1.kind)))
    };
    vec![
        ("bias", 1.0),
        ("length", words(items).ln() - 2.5),
        ("size", (expr.parts().count() as f32).ln() - 2.0),
        ("sequence", has(|kind| matches!(kind, ExprKind::Concat(_)))),
        ("choice", has(|kind| matches!(kind, ExprKind::Or(_) | ExprKind::Implies(..)))),
        ("conjunction", has(|kind| matches!(kind, ExprKind::And(_)))),
        ("variable", has(|kind| matches!(kind, ExprKind::Quantified(..)))),
        ("unaccounted", flag(!account.is_sound())),
        ("passed over", flag(account.passed_over > 0)),
        ("derived", flag(account.derived > 0)),
        ("negations apart", account.negations_apart.min(2) as f32),
    ]
}

/// `trust` is the probability of the rules' first reading, or 0 if they have none.
pub fn of_candidate(
    own: &Candidate,
    all: &[Candidate],
    trust: f32,
    none: f32,
    items: &[Item],
) -> Signs {
    let is_best = own.mass > 0.0 && all.iter().all(|other| other.mass <= own.mass);
    let (is_first, is_by_rules) = (own.rule_place == Some(0), own.rule_place.is_some());
    let is_unknown = |item: &&Item| {
        item.word.is_none() && item.text.len() > 3 && !rules::is_known_word(&item.text)
    };
    let mut signs = vec![
        ("network's odds", log_odds(own.mass) / 3.0),
        ("network's probability", own.mass),
        ("network's best", flag(is_best)),
        ("not by network", flag(own.mass == 0.0)),
        ("network's total", all.iter().map(|other| other.mass).sum()),
        ("network finds none", none.sqrt()),
        ("rules' first", flag(is_first)),
        ("rules' other", flag(is_by_rules && !is_first)),
        ("rules' odds", flag(is_by_rules) * log_odds(trust) / 3.0),
        ("agreement", flag(is_by_rules) * own.mass.sqrt()),
        ("rules differ", flag(!is_by_rules) * trust),
        ("rules decline", flag(trust == 0.0)),
        ("odds without rules", flag(trust == 0.0) * log_odds(own.mass) / 3.0),
        ("unknown words", (items.iter().filter(is_unknown).count() as f32).ln_1p()),
        ("trivial", flag(own.is_trivial)),
    ];
    signs.extend(of_reading(&own.parse.expr, own.account, items));
    signs
}
