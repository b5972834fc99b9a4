//! Checks the solver against Z3, on formulas too wide for a box.

use std::fmt::Write;
use std::process::Command;

use super::*;

const ROUNDS: usize = 6_000;
const WIDTH: u32 = 6;

impl Plain {
    fn smt(&self) -> String {
        match self {
            Self::Atom(sum, relation) => {
                let product = |&(var, factor): &(Var, i64)| format!(" (* {factor} x{})", var.0);
                let terms: String = sum.terms().iter().map(product).collect();
                let sum = format!("(+ 0 {}{terms})", sum.constant);
                match relation {
                    Relation::NonNegative => format!("(>= {sum} 0)"),
                    Relation::Zero => format!("(= {sum} 0)"),
                    Relation::MultipleOf(modulus) => format!("(= (mod {sum} {modulus}) 0)"),
                }
            }
            Self::Not(inner) => format!("(not {})", inner.smt()),
            Self::And(left, right) => format!("(and {} {})", left.smt(), right.smt()),
        }
    }
}

/// Odd rounds say that no natural x0 satisfies the second part, which takes elimination.
#[test]
#[ignore = "needs Z3: ./run peers"]
fn the_solver_agrees_with_z3() {
    let mut rng = Rng::with_seed(4);
    let mut script: String = (0..WIDTH).map(|var| format!("(declare-const x{var} Int)")).collect();
    let mut ours = Vec::new();
    for round in 0..ROUNDS {
        let budget = Budget::new(50_000_000);
        let mut formulas = Formulas::new(&budget);
        let [first, second] = [5, 3].map(|depth| Plain::over(WIDTH, &mut rng, depth));
        let (left, right) = (first.build(&mut formulas), second.build(&mut formulas));
        let (right, claim) = if round % 2 == 0 {
            (Ok(right), second.smt())
        } else {
            let claim = format!("(not (exists ((x0 Int)) (and (>= x0 0) {})))", second.smt());
            (formulas.exists_natural(Var(0), right).map(|some| !some), claim)
        };
        let both = right.and_then(|right| formulas.and(left, right));
        ours.push(both.and_then(|both| formulas.solve(both)).ok().map(|model| model.is_some()));
        writeln!(script, "(push)(assert {})(assert {claim})(check-sat)(pop)", first.smt()).unwrap();
    }

    let file = std::env::temp_dir().join(format!("nile-{}.smt2", std::process::id()));
    std::fs::write(&file, script).unwrap();
    let output = Command::new("z3").arg("-t:100").arg(&file).output().expect("Z3 is installed");
    std::fs::remove_file(file).unwrap();
    let theirs: Vec<&str> = str::from_utf8(&output.stdout).unwrap().lines().collect();
    assert_eq!(theirs.len(), ROUNDS);
    let mut agreed = [0, 0];
    for (round, (ours, theirs)) in ours.iter().zip(&theirs).enumerate() {
        if let (Some(ours), "sat" | "unsat") = (ours, *theirs) {
            assert_eq!(*ours, *theirs == "sat", "round {round}");
            agreed[usize::from(*ours)] += 1;
        }
    }
    let open = ours.iter().filter(|answer| answer.is_none()).count();
    println!(
        "Z3 agrees on {} satisfiable and {} unsatisfiable; we left {open} open",
        agreed[1], agreed[0]
    );
    assert!(agreed.iter().all(|&count| count > ROUNDS / 10) && open < ROUNDS / 100);
}
