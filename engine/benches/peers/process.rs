//! Runs a peer's program under a time limit.

use std::path::Path;
use std::process::Command;
use std::time::{Duration, Instant};

const LIMIT_SECONDS: u32 = 20;

/// What it printed, and how long it took.
pub fn timed(
    program: &str,
    arguments: &[&str],
    folder: &Path,
) -> Result<(String, Duration), String> {
    let mut command = Command::new("timeout");
    command.arg(LIMIT_SECONDS.to_string()).arg(program).args(arguments).current_dir(folder);
    let start = Instant::now();
    let output = command.output().unwrap();
    match output.status.code() {
        Some(0) => Ok((String::from_utf8_lossy(&output.stdout).into(), start.elapsed())),
        Some(124) => Err(format!("over {LIMIT_SECONDS} s")),
        Some(127) => panic!("{program} is not installed: use ./run peers"),
        _ => Err("gives up".into()),
    }
}

/// What starting the program on a trivial input costs. No peer is charged for that.
pub fn start_up(program: &str, arguments: &[&str], folder: &Path) -> Duration {
    (0..10).map(|_| timed(program, arguments, folder).unwrap().1).min().unwrap()
}
