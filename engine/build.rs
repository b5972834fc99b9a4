//! Turns the bundled course into JSON, so that a student's download needs no TOML reader.

use std::error::Error;
use std::path::Path;
use std::{env, fs};

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=courses/paper.toml");
    let course: serde_json::Value = toml::from_str(&fs::read_to_string("courses/paper.toml")?)?;
    Ok(fs::write(Path::new(&env::var("OUT_DIR")?).join("paper.json"), course.to_string())?)
}
