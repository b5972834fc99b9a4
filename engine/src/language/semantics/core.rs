//! The core language. Equal nodes are stored once, operands of "and" are sorted, and bound variables
//! are named by position, so expressions that differ only in order or naming get the same [`Id`].

use std::ops::Not;
use std::rc::Rc;

use rustc_hash::FxHashMap;

use super::lengths::Lengths;
use crate::base::alphabet::{Alphabet, Letter};
use crate::base::arithmetic::{Constraint, Linear};
use crate::base::budget::{Budget, Limited, check_table};

/// A node in a [`Store`]. The lowest bit complements it, so `!` is free and "or" needs no node.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Id(u32);

/// A bound variable is named after the height of its quantifier, which no quantifier inside shares.
/// While a quantifier is being built or rewritten, its variable has a fresh name above all heights.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Variable {
    pub name: u32,
    pub is_word: bool,
}

/// A set of letters, one bit each.
pub type Symbols = u64;

pub type Amount = Linear<Quantity>;

/// A number. All but the first two are measured on the word at hand.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Quantity {
    /// The number of repetitions, in the condition of a [`Core::Repeat`].
    Times,
    Variable(Variable),
    Len,
    Count(Id),
    /// How many maximal blocks of the first match the second.
    Blocks(Id, Id),
    Value(u8),
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Core {
    /// Only [`Store::get`] makes this one.
    Not(Id),
    /// With no operands, every word.
    And(Rc<[Id]>),
    /// With no operands, the empty word.
    Concat(Rc<[Id]>),
    Symbol(Symbols),
    /// At least two letters.
    Word(Rc<[Letter]>),
    /// `times` is a Boolean mix of tests.
    Repeat {
        times: Id,
        body: Id,
    },
    Test(Rc<Constraint<Quantity>>),
    /// The factor between two cuts, each given as the number of symbols before it.
    Between(Rc<[Amount; 2]>, Id),
    Exists(Variable, Id),
    WordVariable(Variable),
    Reverse(Id),
    Palindrome,
    /// A word, then this many symbols, then the same word.
    Copy(u32),
    /// Properly nested in two or more pairs of letters, which are sorted.
    Nested(Rc<[[Letter; 2]]>),
}

#[derive(Clone, Debug, Default)]
pub struct Facts {
    /// Sorted.
    pub free: Vec<Variable>,
    /// Above the name of every variable that is bound in it.
    pub height: u32,
    /// False for a statement about variables alone, which is the same on every word.
    pub reads_word: bool,
    /// Whether it holds a [`Core::Between`].
    pub has_positions: bool,
    /// Of the node's words, and of its complement's.
    pub lengths: [Lengths; 2],
}

pub struct Store {
    pub letters: usize,
    /// Each letter's value in a numeral.
    pub digits: Vec<u8>,
    nodes: Vec<(Core, Facts)>,
    known: FxHashMap<Core, Id>,
    next_fresh: u32,
    /// Roughly the bytes held, in units of 8.
    size: usize,
}

impl Id {
    pub const ALL: Self = Self(0);
    pub const NOTHING: Self = Self(1);
    pub const EPSILON: Self = Self(2);

    pub fn is_negated(self) -> bool {
        self.0 & 1 == 1
    }

    pub fn positive(self) -> Self {
        Self(self.0 & !1)
    }

    pub fn negated_if(self, negate: bool) -> Self {
        Self(self.0 ^ u32::from(negate))
    }
}

impl Not for Id {
    type Output = Self;

    fn not(self) -> Self {
        self.negated_if(true)
    }
}

impl From<bool> for Id {
    fn from(value: bool) -> Self {
        Self::NOTHING.negated_if(value)
    }
}

impl Quantity {
    pub fn is_measure(self) -> bool {
        !matches!(self, Self::Times | Self::Variable(_))
    }

    pub fn children(self) -> impl Iterator<Item = Id> {
        match self {
            Self::Count(pattern) => [Some(pattern), None],
            Self::Blocks(symbol, block) => [Some(symbol), Some(block)],
            _ => [None, None],
        }
        .into_iter()
        .flatten()
    }
}

impl Core {
    pub fn amounts(&self) -> &[Amount] {
        match self {
            Self::Test(test) => std::slice::from_ref(&test.sum),
            Self::Between(cuts, _) => &cuts[..],
            _ => &[],
        }
    }

    /// Those inside its amounts included.
    pub fn children(&self) -> impl Iterator<Item = Id> + '_ {
        let (many, two): (&[Id], _) = match *self {
            Self::And(ref parts) | Self::Concat(ref parts) => (parts, [None, None]),
            Self::Repeat { times, body } => (&[], [Some(times), Some(body)]),
            Self::Not(inner)
            | Self::Between(_, inner)
            | Self::Exists(_, inner)
            | Self::Reverse(inner) => (&[], [Some(inner), None]),
            Self::Symbol(_)
            | Self::Word(_)
            | Self::Test(_)
            | Self::WordVariable(_)
            | Self::Palindrome
            | Self::Copy(_)
            | Self::Nested(_) => (&[], [None, None]),
        };
        let measured = self.amounts().iter().flat_map(Amount::keys).flat_map(Quantity::children);
        many.iter().copied().chain(two.into_iter().flatten()).chain(measured)
    }
}

impl Store {
    pub fn new(alphabet: &Alphabet) -> Self {
        let digits = alphabet
            .symbols()
            .iter()
            .map(|symbol| symbol.to_digit(10).unwrap_or(0) as u8)
            .collect();
        let known = FxHashMap::with_capacity_and_hasher(64, Default::default());
        let mut store = Self {
            letters: alphabet.size(),
            digits,
            nodes: Vec::with_capacity(64),
            known,
            next_fresh: 1 << 20,
            size: 0,
        };
        for constant in [Core::And(Rc::default()), Core::Concat(Rc::default())] {
            store.push(constant);
        }
        store
    }

    pub fn get(&self, id: Id) -> Core {
        if id.is_negated() { Core::Not(!id) } else { self.uncomplemented(id).clone() }
    }

    /// The node of `id` or of `!id`, whichever is no complement.
    pub fn uncomplemented(&self, id: Id) -> &Core {
        &self.nodes[id.0 as usize / 2].0
    }

    pub fn facts(&self, id: Id) -> &Facts {
        &self.nodes[id.0 as usize / 2].1
    }

    pub fn lengths(&self, id: Id) -> Lengths {
        self.facts(id).lengths[usize::from(id.is_negated())]
    }

    pub fn is_closed(&self, id: Id) -> bool {
        self.facts(id).free.is_empty()
    }

    pub fn mentions(&self, id: Id, variable: Variable) -> bool {
        self.facts(id).free.contains(&variable)
    }

    pub fn all_symbols(&self) -> Symbols {
        Symbols::MAX >> (64 - self.letters)
    }

    pub fn conjuncts(&self, id: Id) -> Rc<[Id]> {
        match self.get(id) {
            Core::And(parts) => parts,
            _ => Rc::new([id]),
        }
    }

    pub fn disjuncts(&self, id: Id) -> Vec<Id> {
        self.conjuncts(!id).iter().map(|&part| !part).collect()
    }

    /// The nodes below the Boolean structure at the top of `roots`, without their negations.
    pub fn leaves(&self, roots: &[Id], budget: &Budget) -> Limited<Vec<Id>> {
        let (mut seen, mut waiting) = (Vec::new(), roots.to_vec());
        while let Some(id) = waiting.pop().map(Id::positive) {
            budget.spend(4 + seen.len() / 8)?;
            if !seen.contains(&id) {
                seen.push(id);
                if let Core::And(parts) = self.uncomplemented(id) {
                    waiting.extend_from_slice(parts);
                }
            }
        }
        seen.retain(|&id| !matches!(self.uncomplemented(id), Core::And(_)));
        Ok(seen)
    }

    pub fn fresh(&mut self, is_word: bool) -> Variable {
        self.next_fresh += 1;
        Variable { name: self.next_fresh, is_word }
    }

    /// Stores the node as it is. The constructors in `build` simplify first.
    pub(super) fn intern(&mut self, node: Core) -> Limited<Id> {
        if let Some(&known) = self.known.get(&node) {
            return Ok(known);
        }
        self.size += 40
            + node.children().count()
            + node.amounts().iter().map(|amount| 3 * amount.terms().len()).sum::<usize>();
        check_table::<u64>(self.size)?;
        Ok(self.push(node))
    }

    fn push(&mut self, node: Core) -> Id {
        let id = Id(2 * self.nodes.len() as u32);
        self.nodes.push((node.clone(), self.derive_facts(&node)));
        self.known.insert(node, id);
        id
    }

    fn derive_facts(&self, node: &Core) -> Facts {
        let mut facts = Facts { lengths: self.derive_lengths(node), ..Facts::default() };
        for child in node.children().map(|child| self.facts(child)) {
            facts.free.extend(&child.free);
            facts.height = facts.height.max(child.height);
            facts.reads_word |= child.reads_word;
            facts.has_positions |= child.has_positions;
        }
        for quantity in node.amounts().iter().flat_map(Amount::keys) {
            facts.reads_word |= quantity.is_measure();
            if let Quantity::Variable(variable) = quantity {
                facts.free.push(variable);
            }
        }
        facts.reads_word |= !matches!(node, Core::And(_) | Core::Test(_) | Core::Exists(..));
        match *node {
            Core::WordVariable(variable) => facts.free.push(variable),
            Core::Between(..) => facts.has_positions = true,
            Core::Exists(variable, _) => {
                facts.free.retain(|&free| free != variable);
                facts.height = facts.height.max(variable.name + 1);
            }
            _ => {}
        }
        facts.free.sort_unstable();
        facts.free.dedup();
        facts
    }
}
