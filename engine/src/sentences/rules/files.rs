//! The files in `data/`. A test build reads them from disk, so trying a rule needs no compiling.

#[cfg(not(test))]
macro_rules! rule_file {
    ($($path:expr),*) => { include_str!(concat!("data/", $($path),*)) };
}

#[cfg(test)]
macro_rules! rule_file {
    ($($path:expr),*) => {{
        static TEXT: std::sync::OnceLock<String> = std::sync::OnceLock::new();
        let path = concat!(env!("CARGO_MANIFEST_DIR"), "/src/sentences/rules/data/", $($path),*);
        TEXT.get_or_init(|| std::fs::read_to_string(path).expect(path)).as_str()
    }};
}

pub(super) use rule_file;

/// Without blank lines and comments.
pub fn lines(file: &'static str) -> impl Iterator<Item = &'static str> {
    file.lines().map(str::trim).filter(|line| !line.is_empty() && !line.starts_with("//"))
}
