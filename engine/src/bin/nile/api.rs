//! `nile api`: one JSON request a line, and one response a line.

use std::io::{self, BufRead, Read, Write};

use nile::api::{self, ApiError, ErrorKind};
use nile::tutor::course::MAX_FILE_BYTES;

/// Room for two files, escaped.
const MAX_LINE_BYTES: usize = 4 * MAX_FILE_BYTES;

pub fn serve(mut input: impl BufRead, mut output: impl Write) -> io::Result<()> {
    let mut line = Vec::new();
    while (&mut input).take(MAX_LINE_BYTES as u64 + 1).read_until(b'\n', &mut line)? > 0 {
        let response = if line.len() > MAX_LINE_BYTES && !line.ends_with(b"\n") {
            input.skip_until(b'\n')?;
            let message = format!("A request can have at most {} MB.", MAX_LINE_BYTES >> 20);
            Some(refusal(ErrorKind::Limit, message))
        } else {
            (!line.trim_ascii().is_empty()).then(|| answer(&line))
        };
        if let Some(response) = response {
            writeln!(output, "{response}")?;
            output.flush()?;
        }
        line.clear();
    }
    Ok(())
}

fn answer(line: &[u8]) -> String {
    match str::from_utf8(line) {
        Ok(text) => api::answer(text.trim_start_matches('\u{feff}'), &mut |_| {}),
        Err(_) => refusal(ErrorKind::Request, "This is no request: it is not UTF-8.".into()),
    }
}

fn refusal(kind: ErrorKind, message: String) -> String {
    serde_json::json!({ "error": ApiError::new(kind, message) }).to_string()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_bad_line_gets_its_error_and_the_next_is_served() {
        let good = br#"{"op":"run","language":{"regex":"a*"},"word":"aa"}"#;
        let input = [
            b"{\n\xff\xfe\n\r\n{\"op\":\"dance\"}\n",
            &*vec![b'x'; MAX_LINE_BYTES + 9],
            b"\n",
            good,
        ]
        .concat();
        let mut output = Vec::new();
        serve(&input[..], &mut output).unwrap();
        let lines: Vec<&str> = str::from_utf8(&output).unwrap().lines().collect();
        let expected = [
            "EOF while parsing",
            "not UTF-8",
            "no op “dance”",
            "at most 20 MB",
            "\"accepted\":true",
        ];
        assert_eq!(lines.len(), expected.len());
        for (line, expected) in lines.iter().zip(expected) {
            assert!(line.contains(expected), "{line}");
        }
    }
}
