//! What a piece of HTML prints: a label in DOT, or an answer as a learning platform stores it.

pub fn is_html(text: &str) -> bool {
    ["</p>", "<br>", "<br/>", "<br />", "</div>"].iter().any(|tag| text.contains(tag))
}

pub fn plain(html: &str) -> String {
    let mut parts = html.split('<');
    let mut text = parts.next().unwrap_or_default().to_owned();
    for part in parts {
        let is_tag =
            part.starts_with(|char: char| char.is_ascii_alphabetic() || "/!".contains(char));
        let Some((tag, after)) = part.split_once('>').filter(|_| is_tag) else {
            text.extend(["<", part]);
            continue;
        };
        let name = tag.split_whitespace().next().unwrap_or_default().trim_end_matches('/');
        text += match name.to_lowercase().as_str() {
            "br" | "/p" | "/div" | "/li" | "/tr" => "\n",
            "sub" => "_{",
            "sup" => "^{",
            "/sub" | "/sup" => "}",
            _ => "",
        };
        text += after;
    }
    without_entities(&text)
}

pub fn without_entities(text: &str) -> String {
    html_escape::decode_html_entities(text).replace('\u{a0}', " ")
}

/// For XML. What XML cannot hold at all becomes U+FFFD.
pub fn escape(text: &str) -> String {
    let spell = |char: char| match char {
        // A reader would turn these into blanks.
        '\t' | '\n' | '\r' => format!("&#{};", u32::from(char)),
        ..' ' | '\u{fffe}' | '\u{ffff}' => "\u{fffd}".into(),
        _ => char.into(),
    };
    html_escape::encode_double_quoted_attribute(text).chars().map(spell).collect()
}
