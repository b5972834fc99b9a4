//! A file's bytes as text, however Windows or a spreadsheet saved them.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};

/// With `\n` at the end of each line, and plain blanks.
pub fn decode(bytes: &[u8]) -> String {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, true);
    // A byte order mark overrules the guess.
    let (text, ..) = detector.guess(None, Utf8Detection::Allow).decode(bytes);
    text.replace("\r\n", "\n").replace('\r', "\n").replace('\u{a0}', " ")
}

/// Without the Markdown fence that a chat or a README puts around it. The lines keep their numbers.
pub fn unfenced(text: &str) -> &str {
    let inside = text.trim().strip_prefix("```").and_then(|rest| rest.strip_suffix("```"));
    inside.and_then(|inside| Some(&inside[inside.find('\n')?..])).unwrap_or(text)
}

/// The lines between blank lines, whatever ends a line.
pub fn paragraphs(text: &str) -> Vec<Vec<&str>> {
    let lines: Vec<&str> = text.lines().collect();
    lines.split(|line| line.is_empty()).filter(|lines| !lines.is_empty()).map(Vec::from).collect()
}

#[cfg(test)]
mod tests {
    #[test]
    fn paragraphs_are_the_same_with_windows_line_ends() {
        for text in ["a\nb\n\nc\n", "a\r\nb\r\n\r\nc\r\n"] {
            assert_eq!(super::paragraphs(text), [vec!["a", "b"], vec!["c"]]);
        }
    }
}
