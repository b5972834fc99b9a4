//! Random grammars, rewritings that keep their language, and membership by the definition.

use std::collections::BTreeSet;

use fastrand::Rng;

use super::{Cfg, Form, Symbol};
use crate::base::alphabet::Letter;

fn symbol(random: &mut Rng, letters: usize, variables: usize) -> Symbol {
    match random.u8(..5) {
        0 | 1 => Symbol::Variable(random.usize(..variables)),
        _ => Symbol::Letter(random.usize(..letters)),
    }
}

pub fn grammar(random: &mut Rng, letters: usize) -> Cfg {
    let count = random.usize(1..=3);
    let form = |random: &mut Rng| {
        Form::from_iter((0..random.usize(..=3)).map(|_| symbol(random, letters, count)))
    };
    Cfg {
        rules: (0..count)
            .map(|_| (0..random.usize(1..=3)).map(|_| form(random)).collect())
            .collect(),
    }
}

/// One symbol or one rule is changed.
pub fn mutant(grammar: &Cfg, letters: usize, random: &mut Rng) -> Cfg {
    let (mut own, count) = (grammar.clone(), grammar.rules.len());
    let forms = &mut own.rules[random.usize(..count)];
    if forms.is_empty() || random.u8(..6) == 0 {
        forms.push(Form::new());
        return own;
    }
    let rule = random.usize(..forms.len());
    let place = random.usize(..=forms[rule].len());
    match random.u8(..4) {
        0 if forms.len() > 1 => _ = forms.remove(rule),
        1 if place < forms[rule].len() => _ = forms[rule].remove(place),
        2 if place < forms[rule].len() => forms[rule][place] = symbol(random, letters, count),
        _ => forms[rule].insert(place, symbol(random, letters, count)),
    }
    own
}

/// Reordered and renamed, with a useless variable, and with a new one that is not recursive by itself.
pub fn rewritten(grammar: &Cfg, random: &mut Rng) -> Cfg {
    let mut own = grammar.clone();
    let left = random.usize(..own.rules.len());
    if let Some(form) = own.rules[left].pop() {
        let cut = random.usize(..=form.len());
        let mut tails = vec![form[cut..].to_vec()];
        tails.extend(
            own.rules[left]
                .extract_if(.., |it| it.starts_with(&form[..cut]))
                .map(|it| it[cut..].to_vec()),
        );
        let tail = own.add(tails);
        own.rules[left].push([&form[..cut], &[tail]].concat());
    }
    let useless = Symbol::Variable(own.rules.len());
    own.add(vec![vec![useless, Symbol::Letter(0)]]);
    own.rules[0].push(vec![useless]);
    let mut names = Vec::from_iter(0..own.rules.len());
    random.shuffle(&mut names[1..]);
    let mut rules = vec![Vec::new(); names.len()];
    for (left, form) in own.all_rules() {
        rules[names[left]].push(form.iter().map(|it| it.renamed(|own| names[own])).collect());
    }
    rules.iter_mut().for_each(|forms| random.shuffle(forms));
    Cfg { rules }
}

/// The least solution of the grammar's equations, cut off at a length.
pub fn words(grammar: &Cfg, max_len: usize) -> BTreeSet<Vec<Letter>> {
    let mut sets = vec![BTreeSet::<Vec<Letter>>::new(); grammar.rules.len()];
    loop {
        let before = sets.clone();
        for (left, form) in grammar.all_rules() {
            let words = form.iter().fold(BTreeSet::from([Vec::new()]), |heads, &symbol| {
                let tails = match symbol {
                    Symbol::Letter(letter) => BTreeSet::from([vec![letter as Letter]]),
                    Symbol::Variable(own) => sets[own].clone(),
                };
                let pairs =
                    heads.iter().flat_map(|head| tails.iter().map(move |tail| (head, tail)));
                pairs
                    .filter(|(head, tail)| head.len() + tail.len() <= max_len)
                    .map(|(head, tail)| [&head[..], tail].concat())
                    .collect()
            });
            sets[left].extend(words);
        }
        if sets == before {
            return sets.swap_remove(0);
        }
    }
}
