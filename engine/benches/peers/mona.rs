//! MONA decides WS1S, one formula a process.

use std::path::Path;
use std::time::Duration;

use crate::families::Question;
use crate::regular::{Regular, joined};
use crate::{Run, best_of, process};

const ARGUMENTS: [&str; 2] = ["-q", "question.mona"];
/// Beyond this many processes, starting them would be most of the benchmark.
const MAX_QUESTIONS: usize = 4_000;

pub fn run(questions: &[Question], folder: &Path) -> Result<Run, String> {
    if questions.len() > MAX_QUESTIONS {
        return Err("not run".into());
    }
    let write = |formula: &str| {
        let text = format!("ws1s; var1 len; var2 A; {formula};");
        std::fs::write(folder.join("question.mona"), text).unwrap();
    };
    write("true");
    let start_up = process::start_up("mona", &ARGUMENTS, folder);
    best_of(|| {
        let mut run = Run { verdicts: Vec::new(), time: Duration::ZERO };
        for Question { mona: [left, right], .. } in questions {
            write(&format!("({left}) <=> ({right})"));
            let (output, time) = process::timed("mona", &ARGUMENTS, folder)?;
            run.verdicts.push(Some(output.contains("Formula is valid")));
            run.time += time.saturating_sub(start_up);
        }
        Ok(run)
    })
}

/// The positions `p` that are `counted` number a multiple of `modulus`: a binary counter runs along.
pub fn multiple(counted: &str, modulus: usize) -> String {
    let bits = 0..=modulus.ilog2();
    let each =
        |write: &dyn Fn(u32) -> String| bits.clone().map(write).collect::<Vec<_>>().join(" & ");
    let holds = |place: &str, value: usize| {
        each(&|bit| {
            format!("{place} {} B{bit}", if value >> bit & 1 == 1 { "in" } else { "notin" })
        })
    };
    let stays = each(&|bit| format!("(p + 1 in B{bit} <=> p in B{bit})"));
    let grows = each(&|bit| {
        let carry: String = (0..bit).map(|lower| format!(" & p in B{lower}")).collect();
        format!("(p + 1 in B{bit} <=> ~(p in B{bit} <=> (true{carry})))")
    });
    let sets = bits.clone().map(|bit| format!("B{bit}")).collect::<Vec<_>>().join(", ");
    let (last, restarts) = (holds("p", modulus - 1), holds("p + 1", 0));
    format!(
        "(ex2 {sets}: {} & {} & all1 p: p < len => ((~({counted}) & {stays}) \
         | ({counted} & {last} & {restarts}) | ({counted} & ~({last}) & {grows})))",
        holds("0", 0),
        holds("len", 0),
    )
}

pub fn whole(regular: &Regular) -> String {
    between(regular, "0", "len", 0)
}

/// The factor from `start` up to `end` matches. `depth` keeps bound variables apart.
fn between(regular: &Regular, start: &str, end: &str, depth: usize) -> String {
    let same = |part: &Regular| between(part, start, end, depth);
    let (cut, next, cuts) = (format!("p{depth}"), format!("q{depth}"), format!("C{depth}"));
    match regular {
        Regular::Word(word) => {
            let symbol = |(offset, symbol)| {
                format!(" & {start} + {offset} {} A", if symbol == 'a' { "in" } else { "notin" })
            };
            let symbols: String = word.char_indices().map(symbol).collect();
            format!("({start} + {} = {end}{symbols})", word.len())
        }
        Regular::Any => format!("({start} + 1 = {end})"),
        Regular::Star(inner) if matches!(**inner, Regular::Any) => "true".into(),
        Regular::Star(inner) => format!(
            "(ex2 {cuts}: {start} in {cuts} & {end} in {cuts} & all1 {cut}: \
             ({cut} in {cuts} & {start} <= {cut} & {cut} < {end}) => \
             ex1 {next}: {next} in {cuts} & {cut} < {next} & {next} <= {end} & {})",
            between(inner, &cut, &next, depth + 1)
        ),
        Regular::Power(inner, times) => same(&Regular::Concat(vec![(**inner).clone(); *times])),
        Regular::Not(inner) => format!("~{}", same(inner)),
        Regular::Concat(parts) if parts.len() == 1 => same(&parts[0]),
        Regular::Concat(parts) => format!(
            "(ex1 {cut}: {start} <= {cut} & {cut} <= {end} & {} & {})",
            between(&parts[0], start, &cut, depth + 1),
            between(&Regular::Concat(parts[1..].to_vec()), &cut, end, depth + 1)
        ),
        Regular::And(parts) => format!("({})", joined(parts, same, " & ")),
        Regular::Or(parts) => format!("({})", joined(parts, same, " | ")),
    }
}
