//! Puts the same questions to us, foma, MONA and dk.brics.automaton, and compares verdicts and times.
//! `./run peers` installs the three and runs this. An argument picks families by name.

mod brics;
mod families;
mod foma;
mod mona;
mod process;
mod regular;

use std::path::Path;
use std::time::{Duration, Instant};

use families::{Question, Suite};

/// Each time is the best of this many runs.
const RUNS: usize = 5;

struct Run {
    /// By question, whether the two sides are equivalent. `None` where a peer crashed.
    verdicts: Vec<Option<bool>>,
    time: Duration,
}

/// The error says why there is no result, such as a time-out.
type Peer = fn(&[Question], &Path) -> Result<Run, String>;

const PEERS: [(&str, Peer); 3] = [("foma", foma::run), ("MONA", mona::run), ("brics", brics::run)];

fn main() {
    let filter = std::env::args().skip(1).find(|argument| !argument.starts_with('-'));
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("peers");
    std::fs::create_dir_all(&folder).unwrap();
    println!("| Family | Size | Nile | foma | MONA | brics | Fastest peer ÷ Nile |");
    println!("| --- | --- | --- | --- | --- | --- | --- |");
    for Suite { family, size, questions } in families::all() {
        if filter.as_ref().is_some_and(|filter| !family.contains(filter)) {
            continue;
        }
        let requests: Vec<String> = questions.iter().map(request).collect();
        std::fs::write(folder.join(format!("{family}-{size}.jsonl")), requests.join("\n")).unwrap();
        let own = best_of(|| Ok(run(&requests))).unwrap();
        let times = PEERS.map(|(name, peer)| {
            let Run { verdicts, time } = peer(&questions, &folder)?;
            assert_eq!(verdicts.len(), requests.len(), "{name} skipped a question");
            for ((theirs, ours), request) in verdicts.iter().zip(&own.verdicts).zip(&requests) {
                assert!(theirs.is_none() || theirs == ours, "{name} disagrees on {request}");
            }
            let crashes = verdicts.iter().filter(|verdict| verdict.is_none()).count();
            if crashes > 0 {
                eprintln!("{name} crashed on {crashes} of the next row's questions.");
            }
            Ok::<_, String>(time)
        });
        let ratio = times.iter().flatten().min().map(|time| time.div_duration_f64(own.time));
        let cells = times.map(|time| time.map_or_else(|cause| cause, milliseconds)).join(" | ");
        let ratio = ratio.map_or("".into(), |ratio| format!("{ratio:.1}"));
        println!("| {family} | {size} | {} | {cells} | {ratio} |", milliseconds(own.time));
    }
    println!(
        "\nAll verdicts agree. The requests, for e2e/benchmark.js, are in {}",
        folder.display()
    );
}

fn request(question: &Question) -> String {
    let [solution, attempt] = &question.nile;
    let request = serde_json::json!({
        "op": "compare", "alphabet": "ab", "solution": { "nile": solution }, "attempt": { "nile": attempt },
    });
    request.to_string()
}

/// From JSON to JSON, with both witnesses found and confirmed, which no peer is asked for.
fn run(requests: &[String]) -> Run {
    let start = Instant::now();
    let answer = |request: &String| nile::api::answer(request, &mut |_| {});
    let responses: Vec<String> = requests.iter().map(answer).collect();
    let time = start.elapsed();
    let verdict = |(response, request): (&String, &String)| {
        let fields: serde_json::Value = serde_json::from_str(response).unwrap();
        match fields["verdict"].as_str() {
            Some("equivalent") => Some(true),
            Some("different") => Some(false),
            _ => panic!("{request} got {response}"),
        }
    };
    Run { verdicts: responses.iter().zip(requests).map(verdict).collect(), time }
}

/// A run of over a second varies too little to be repeated.
fn best_of(mut run: impl FnMut() -> Result<Run, String>) -> Result<Run, String> {
    let mut best = run()?;
    for _ in 1..RUNS {
        if best.time < Duration::from_secs(1) {
            best.time = best.time.min(run()?.time);
        }
    }
    Ok(best)
}

fn milliseconds(time: Duration) -> String {
    let ms = time.as_secs_f64() * 1e3;
    format!("{ms:.*} ms", [1.0, 10.0].iter().filter(|&&bound| ms < bound).count())
}
