//! Turns the bundled course and the practice families into JSON, so that a student's download needs
//! no TOML reader.

use std::error::Error;
use std::path::Path;
use std::{env, fs};

fn main() -> Result<(), Box<dyn Error>> {
    for name in ["bundled", "practice"] {
        let path = format!("courses/{name}.toml");
        println!("cargo::rerun-if-changed={path}");
        let content: serde_json::Value = toml::from_str(&fs::read_to_string(path)?)?;
        let json = Path::new(&env::var("OUT_DIR")?).join(name).with_extension("json");
        fs::write(json, content.to_string())?;
    }
    Ok(())
}
