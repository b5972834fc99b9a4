//! Nile as it is written. `docs/nile.md` says what each construct means.

use std::hash::{Hash, Hasher};

/// A range of bytes in the text that a node came from: Nile, or the sentence that was translated.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Span {
    pub start: usize,
    pub end: usize,
}

/// A node and its place in the source. Equality and hashing ignore the place.
#[derive(Clone, Debug)]
pub struct Node<Kind> {
    pub kind: Kind,
    pub span: Span,
}

/// Denotes a set of words.
pub type Expr = Node<ExprKind>;
/// Denotes an integer.
pub type Term = Node<TermKind>;
/// Denotes a set of integers.
pub type Pred = Node<PredKind>;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum ExprKind {
    /// Never empty: that is `Eps`.
    Word(String),
    WordVariable(String),
    Eps,
    True,
    False,
    Any,
    Palindrome,
    /// `BALANCED("()","[]")`: each opening symbol is closed by its partner, the innermost first.
    /// Other symbols may stand anywhere. There is at least one pair, and no symbol is named twice.
    Balanced(Vec<[char; 2]>),
    Not(Box<Expr>),
    /// `And`, `Or` and `Concat` have at least two operands.
    And(Vec<Expr>),
    Or(Vec<Expr>),
    Concat(Vec<Expr>),
    Implies(Box<Expr>, Box<Expr>),
    Iff(Box<Expr>, Box<Expr>),
    /// `XOR(x,y)`: exactly one of the two.
    Xor(Box<Expr>, Box<Expr>),
    /// `REP`, `HAS`, `BEGIN` or `END`, with its count if one was written.
    Counted(Counter, Option<Pred>, Box<Expr>),
    Alternate(Box<Expr>, Box<Expr>),
    /// Never empty.
    Cons(Vec<(Option<Pred>, Expr)>),
    Alph(Vec<char>, Box<Expr>),
    Range(Term, Term, Box<Expr>),
    At(Term, Box<Expr>),
    /// `t P`, or `t IS(P)`.
    Test(Term, Pred),
    /// One variable each: `EX(i,j):x` is read as `EX(i):EX(j):x`.
    Quantified(Quantifier, String, Option<Pred>, Box<Expr>),
    Reverse(Box<Expr>),
    /// `SUBSEQ(x)`: deleting symbols can leave a match of x, which is built from words, `EPS`,
    /// `ANY`, `|`, `;` and `REP` with a constant count.
    Subsequence(Box<Expr>),
    /// `EVERYPREFIX(x)`, `EVERYSUFFIX(x)`, `EVERYFACTOR(x)`: ε and the whole word included.
    Every(Portion, Box<Expr>),
    /// `EVERYBLOCK(x,y)`: every block of x matches y. A block of x is a maximal non-empty factor
    /// whose symbols each match x.
    EveryBlock(Box<Expr>, Box<Expr>),
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum TermKind {
    /// Never negative: that is `Negate`.
    Number(i64),
    Variable(String),
    Len,
    Count(Box<Expr>),
    /// `BLOCKS(x)`: how many blocks of x there are. `BLOCKS(x,y)`: how many of them match y.
    Blocks(Box<Expr>, Option<Box<Expr>>),
    /// `VALUE`, or `VALUE(10)`: the word as a numeral in base 2, or in the given base up to 10. The
    /// first digit is the highest, and ε has the value 0.
    Value(u8),
    Negate(Box<Term>),
    /// One side of a product is constant.
    Arithmetic(Operator, Box<Term>, Box<Term>),
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum PredKind {
    Compare(Comparison, Term),
    /// `=t MOD c`, or `!=t MOD c` when negated. The modulus is at least 1.
    Congruent {
        negated: bool,
        remainder: Term,
        modulus: i64,
    },
    Even,
    Odd,
    /// From 1 to `LEN`.
    Pos,
    Not(Box<Pred>),
    /// `And` and `Or` have at least two operands.
    And(Vec<Pred>),
    Or(Vec<Pred>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Counter {
    Rep,
    Has,
    Begin,
    End,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Quantifier {
    Exists,
    Forall,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Portion {
    Prefix,
    Suffix,
    Factor,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Operator {
    Add,
    Subtract,
    Multiply,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Comparison {
    Equal,
    NotEqual,
    Less,
    AtMost,
    Greater,
    AtLeast,
}

/// `[start, end]` in Unicode code points.
pub type TextRange = [usize; 2];

impl Span {
    /// This span of `text`, counted in code points.
    pub fn in_chars(self, text: &str) -> TextRange {
        [self.start, self.end]
            .map(|offset| text.char_indices().take_while(|(own, _)| *own < offset).count())
    }

    pub fn new(start: usize, end: usize) -> Self {
        Self { start, end }
    }

    pub fn join(self, other: Self) -> Self {
        Self { start: self.start.min(other.start), end: self.end.max(other.end) }
    }
}

impl<Kind> Node<Kind> {
    pub fn new(kind: Kind, span: Span) -> Self {
        Self { kind, span }
    }
}

/// A node with no place in any source.
impl<Kind> From<Kind> for Node<Kind> {
    fn from(kind: Kind) -> Self {
        Self::new(kind, Span::default())
    }
}

impl<Kind: PartialEq> PartialEq for Node<Kind> {
    fn eq(&self, other: &Self) -> bool {
        self.kind == other.kind
    }
}

impl<Kind: Eq> Eq for Node<Kind> {}

impl<Kind: Hash> Hash for Node<Kind> {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.kind.hash(state);
    }
}
