//! Which nodes differ between two trees.
//!
//! A top-down alignment in which a node may also be wrapped around others (as in Jiang, Wang and
//! Zhang, "Alignment of trees", 1995), tried for each way to pair the variables. It takes time
//! quadratic in the sizes. Past its budget, it tells only whether the remaining subtrees are equal.

mod align;
mod outline;
mod view;

use align::Aligner;
use outline::Outline;
pub use view::{MarkedPiece, MarkedTree, TreeNode};

use crate::base::budget::Budget;
use crate::language::syntax::Expr;

/// With more quantifiers on either side, variables are paired by how deep they are bound.
const MAX_PERMUTED_BINDERS: usize = 4;
const MAX_DIFF_STEPS: u64 = 500_000;
/// Of an exercise's solutions, only so many are looked at.
pub(crate) const MAX_SHAPES: usize = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Change {
    Same,
    /// The other tree has another construct or value here.
    Replaced,
    /// The other tree has nothing here.
    Added,
    /// A number where the other tree has a variable of its own. It is one case of that, so the
    /// paper leaves it unmarked.
    Instance,
}

/// For each node of the two trees, by its number, how it differs.
#[derive(Clone, Debug)]
pub struct Diff {
    pub attempt: Vec<Change>,
    pub target: Vec<Change>,
    /// Zero if the trees differ only in order and in names.
    pub distance: u32,
}

impl Change {
    pub fn is_marked(self) -> bool {
        matches!(self, Change::Replaced | Change::Added)
    }
}

pub fn diff(attempt: &Expr, target: &Expr) -> Diff {
    let outlines = [Outline::new(attempt), Outline::new(target)];
    let counts = [attempt, target].map(|expr| expr.parts().count());
    let budget = Budget::new(MAX_DIFF_STEPS);
    let mut best: Option<Diff> = None;
    for names in pairings(&outlines) {
        let found = Aligner::new(&outlines, names, &budget).diff(counts);
        if best.as_ref().is_none_or(|best| found.distance < best.distance) {
            best = Some(found);
        }
    }
    best.expect("there is a pairing, if only the empty one")
}

/// The first of the nearest, with its place. `None` if there is no solution.
pub fn nearest(attempt: &Expr, solutions: &[Expr]) -> Option<(usize, Diff)> {
    let diffs = solutions.iter().take(MAX_SHAPES).map(|solution| diff(attempt, solution));
    diffs.enumerate().min_by_key(|(_, diff)| diff.distance)
}

/// Ways to give each side's quantifiers a name, so that equal names pair them.
fn pairings([attempt, target]: &[Outline; 2]) -> Vec<[Vec<usize>; 2]> {
    let counts = [attempt.binders.len(), target.binders.len()];
    let [fewer, more] = [counts[0].min(counts[1]), counts[0].max(counts[1])];
    if more > MAX_PERMUTED_BINDERS {
        let depths = |outline: &Outline| outline.binders.iter().map(|(_, depth)| *depth).collect();
        return vec![[depths(attempt), depths(target)]];
    }
    let injections = (0..fewer).fold(vec![vec![]], |partial: Vec<Vec<usize>>, _| {
        let extended = partial.iter().flat_map(|chosen| {
            let free = (0..more).filter(|name| !chosen.contains(name));
            free.map(|name| [chosen.as_slice(), &[name]].concat())
        });
        extended.collect()
    });
    let all: Vec<_> = (0..more).collect();
    let sides =
        |chosen| if counts[0] == fewer { [chosen, all.clone()] } else { [all.clone(), chosen] };
    injections.into_iter().map(sides).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::base::alphabet::Alphabet;
    use crate::language::syntax::random::{Generator, Level};
    use crate::language::syntax::{ExprKind, Style, parse};

    fn read(text: &str) -> Expr {
        parse(text, &Alphabet::new("abc").unwrap()).unwrap()
    }

    /// Takes two formulas with their marks, and checks that the diff marks just that.
    #[track_caller]
    fn assert_marks(attempt: &str, target: &str) {
        let [left, right] = [attempt, target].map(|text| read(&text.replace(['«', '»'], "")));
        let found = diff(&left, &right);
        let show = |expr, changes| {
            let pieces = view::formula(expr, changes, Style::Ascii).into_iter();
            let marked = pieces
                .map(|piece| if piece.changed { format!("«{}»", piece.text) } else { piece.text });
            marked.collect::<String>().replace("»«", "")
        };
        let shown = [show(&left, &found.attempt), show(&right, &found.target)];
        assert_eq!(shown, [attempt, target].map(|text| text.replace("»«", "")));
    }

    #[test]
    fn the_papers_four_mistakes_are_marked_as_it_prints_them() {
        assert_marks("HAS(=3,a)", "HAS(«REP(»=3,a«)»)");
        assert_marks(
            "EX(i):a;REP(=i,b);REP(=i+1,ab)",
            "EX(i):«EX(j):»«REP(=j,»a«)»;REP(=i,b);REP(=i+«j»,ab)",
        );
        assert_marks("«BEGIN»(EVEN,a)«&»«END»(ODD,b)", "«REP»(EVEN,a)«;»«REP»(ODD,b)");
        assert_marks("COUNT(b)«>»COUNT(a)", "COUNT(b)«>=»COUNT(a)");
    }

    #[test]
    fn order_names_and_implied_counts_are_no_difference() {
        assert_marks("HAS(a)&(END(b)|EPS)&LEN>2", "(2<LEN&HAS(>=1,a))&(EPS|END(b))");
        assert_marks("EX(i):EX(j):REP(=i,a);REP(=i+j,b)", "EX(n):EX(m,>=0):REP(=m,a);REP(=n+m,b)");
        assert_marks("EX(u):u;c;u", "EX(w):w;c;w");
    }

    #[test]
    fn a_difference_is_found_across_order_and_names() {
        assert_marks("COUNT(a)«<»COUNT(b)", "COUNT(b)«>=»COUNT(a)");
        assert_marks("END(aba)|!HAS(«c»)", "!HAS(«b»)|END(aba)");
        assert_marks("END(a)", "«EPS|»END(a)");
        assert_marks("HAS(aaa)«&HAS(>=1,b)»", "HAS(aaa)");
        assert_marks(
            "EX(n):a;REP(=n,b);REP(=n+1,ab)",
            "«EX(i):»EX(j):«REP(=i,»a«)»;REP(=j,b);REP(=«i»+j,ab)",
        );
        assert_marks(
            "EX(i):EX(j):REP(=i,a);REP(=j,b);REP(=«i»,c)",
            "EX(i):EX(j):REP(=i,a);REP(=j,b);REP(=«j»,c)",
        );
    }

    #[test]
    fn order_counts_in_a_sequence() {
        assert!(diff(&read("HAS(a);END(b)"), &read("END(b);HAS(a)")).distance > 0);
    }

    #[test]
    fn the_nearest_solution_is_taken() {
        let solutions = [read("HAS(REP(=3,a))"), read("HAS(aaa)")];
        assert_eq!(nearest(&read("HAS(=3,a)"), &solutions).unwrap().0, 0);
        assert_eq!(nearest(&read("END(aaa)"), &solutions).unwrap().0, 1);
    }

    #[test]
    fn random_trees_differ_from_their_reordering_only_by_what_was_added() {
        let mut generator = Generator::new(7, "ab", Level::Words);
        for _ in 0..300 {
            let [x, y] = [generator.expr(3), generator.expr(2)];
            let xy: Expr = ExprKind::Or(vec![x.clone(), y.clone()]).into();
            let renamed = format!("({y})|({x})").replace("v0", "p").replace("v1", "q");
            assert_eq!(diff(&xy, &generator.parse(&renamed)).distance, 0, "{xy}");
            let negated = diff(&x, &ExprKind::Not(Box::new(x.clone())).into());
            assert!(negated.attempt.iter().all(|change| *change == Change::Same), "{x}");
            assert_eq!(negated.target.iter().filter(|change| change.is_marked()).count(), 1, "{x}");
        }
    }

    #[test]
    fn the_largest_expressions_get_a_diff() {
        let long = |last| read(&format!("{}{last}", "HAS(a;b)|END(=2,b)|".repeat(500)));
        let found = diff(&long("a"), &long("b"));
        assert_eq!(found.target.iter().filter(|change| change.is_marked()).count(), 1);
    }
}
