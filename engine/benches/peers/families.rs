//! The questions. Each is written for each tool with the operators that suit it best.

use fastrand::Rng;

use crate::mona;
use crate::regular::Regular::{self, And, Any, Concat, Or, Word};

pub struct Suite {
    pub family: &'static str,
    pub size: usize,
    pub questions: Vec<Question>,
}

/// Are the two sides equivalent?
pub struct Question {
    pub nile: [String; 2],
    pub regular: [Regular; 2],
    /// About the word of length `len`, with its a's at the positions `A`.
    pub mona: [String; 2],
}

type Ask = fn(usize) -> Vec<Question>;

pub fn all() -> impl Iterator<Item = Suite> {
    let families: [(_, _, Ask); 4] = [
        ("blow-up", [12, 15, 18], blow_up),
        ("counters", [67, 211, 673], counters),
        ("windows", [9, 12, 15], windows),
        ("class", [400, 4_000, 12_000], class),
    ];
    families.into_iter().flat_map(|(family, sizes, questions)| {
        sizes.map(|size| Suite { family, size, questions: questions(size) })
    })
}

fn blow_up(gap: usize) -> Vec<Question> {
    let from_the_end = |symbol| Concat(vec![Regular::all(), Word(symbol), Any.power(gap)]);
    let long = Concat(vec![Any.power(gap + 1), Regular::all()]);
    let at = |test| format!("(ex1 p: p + {} = len & p {test} A)", gap + 1);
    vec![Question {
        nile: [format!("TRUE;a;LEN={gap}"), format!("LEN>{gap}&!(TRUE;b;LEN={gap})")],
        regular: [from_the_end("a"), And(vec![long, from_the_end("b").complement()])],
        mona: [at("in"), format!("len > {gap} & ~{}", at("notin"))],
    }]
}

fn counters(modulus: usize) -> Vec<Question> {
    let multiple = |counted, other| {
        let one = Concat(vec![Word(counted), Word(other).star()]);
        Concat(vec![Word(other).star(), one.power(modulus).star()])
    };
    let sides = [multiple("b", "a"), Any.power(modulus).star()];
    vec![Question {
        nile: ["COUNT(b)", "LEN"]
            .map(|second| format!("COUNT(a)=0 MOD {modulus}&{second}=0 MOD {modulus}")),
        regular: sides.map(|second| And(vec![multiple("a", "b"), second])),
        mona: ["p notin A", "true"].map(|second| {
            format!("{} & {}", mona::multiple("p in A", modulus), mona::multiple(second, modulus))
        }),
    }]
}

/// Two symbols at this distance differ: one way round or the other, or not both the same.
fn windows(gap: usize) -> Vec<Question> {
    let window = |first, last| Concat(vec![Word(first), Any.power(gap), Word(last)]);
    let unlike =
        vec![Any.power(gap + 2), window("a", "a").complement(), window("b", "b").complement()];
    let (far, some) = (gap + 1, |body| format!("(ex1 p: p + {} < len & {body})", gap + 1));
    vec![Question {
        nile: [
            format!("HAS(a;LEN={gap};b)|HAS(b;LEN={gap};a)"),
            format!("HAS(LEN={}&!(a;LEN={gap};a)&!(b;LEN={gap};b))", gap + 2),
        ],
        regular: [
            Or(vec![window("a", "b").anywhere(), window("b", "a").anywhere()]),
            And(unlike).anywhere(),
        ],
        mona: [
            some(format!("p in A & p + {far} notin A"))
                + " | "
                + &some(format!("p notin A & p + {far} in A")),
            some(format!("~(p in A & p + {far} in A) & ~(p notin A & p + {far} notin A)")),
        ],
    }]
}

/// Small random pairs. In every third, the sides are two forms of one law.
fn class(pairs: usize) -> Vec<Question> {
    let mut rng = Rng::with_seed(1);
    let pair = |index| {
        let regular =
            if index % 3 == 0 { law(&mut rng) } else { [random(&mut rng, 3), random(&mut rng, 3)] };
        let (nile, mona) =
            (regular.each_ref().map(Regular::nile), regular.each_ref().map(mona::whole));
        Question { nile, regular, mona }
    };
    (0..pairs).map(pair).collect()
}

fn random(rng: &mut Rng, depth: usize) -> Regular {
    let kind = if depth == 0 { 0 } else { rng.u8(..10) };
    let word = Word(["a", "b", "ab", "ba", "aa", "bb", "aba"][rng.usize(..7)]);
    let mut part = || random(rng, depth - 1);
    match kind {
        0 => word,
        1 => part().star(),
        2 => part().power(2),
        3 => part().complement(),
        4 => part().anywhere(),
        5 => Concat(vec![Regular::all(), part()]),
        6 | 7 => Concat(vec![part(), part()]),
        8 => And(vec![part(), part()]),
        _ => Or(vec![part(), part()]),
    }
}

fn law(rng: &mut Rng) -> [Regular; 2] {
    let parts = [random(rng, 2), random(rng, 2), random(rng, 1)];
    let [x, y, z] = parts.each_ref().map(|part| || part.clone());
    match rng.u8(..4) {
        0 => [Or(vec![x(), y()]).star(), Concat(vec![x().star(), y().star()]).star()],
        1 => [
            Concat(vec![x(), Concat(vec![y(), x()]).star()]),
            Concat(vec![Concat(vec![x(), y()]).star(), x()]),
        ],
        2 => [Or(vec![x(), y()]).anywhere(), Or(vec![x().anywhere(), y().anywhere()])],
        _ => [
            Concat(vec![z(), Or(vec![x(), y()])]),
            Or(vec![Concat(vec![z(), x()]), Concat(vec![z(), y()])]),
        ],
    }
}
