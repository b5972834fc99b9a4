//! What a piece of HTML prints: a label in DOT, or an answer as a learning platform stores it.

const ENTITIES: [(&str, char); 18] = [
    ("amp", '&'),
    ("lt", '<'),
    ("gt", '>'),
    ("quot", '"'),
    ("apos", '\''),
    ("nbsp", ' '),
    ("epsilon", 'ε'),
    ("lambda", 'λ'),
    ("Lambda", 'Λ'),
    ("Sigma", 'Σ'),
    ("empty", '∅'),
    ("rarr", '→'),
    ("perp", '⊥'),
    ("hellip", '…'),
    ("auml", 'ä'),
    ("ouml", 'ö'),
    ("uuml", 'ü'),
    ("szlig", 'ß'),
];
const LONGEST_ENTITY: usize = 10;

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
    let mut parts = text.split('&');
    let mut plain = parts.next().unwrap_or_default().to_owned();
    for part in parts {
        let named = part.split_once(';').filter(|(name, _)| name.len() <= LONGEST_ENTITY);
        match named.and_then(|(name, rest)| Some((entity(name)?, rest))) {
            Some((char, rest)) => {
                plain.push(char);
                plain += rest;
            }
            None => plain.extend(["&", part]),
        }
    }
    plain
}

fn entity(name: &str) -> Option<char> {
    let Some(number) = name.strip_prefix('#') else {
        return ENTITIES.iter().find(|it| it.0 == name).map(|it| it.1);
    };
    let hex = number.strip_prefix(['x', 'X']);
    char::from_u32(u32::from_str_radix(hex.unwrap_or(number), hex.map_or(10, |_| 16)).ok()?)
}

/// For XML. What XML cannot hold at all becomes U+FFFD.
pub fn escape(text: &str) -> String {
    let spell = |char: char| match ENTITIES[..4].iter().find(|it| it.1 == char) {
        Some((name, _)) => format!("&{name};"),
        None if "\t\n\r".contains(char) => format!("&#{};", u32::from(char)),
        None if char < ' ' || "\u{fffe}\u{ffff}".contains(char) => "\u{fffd}".into(),
        None => char.into(),
    };
    text.chars().map(spell).collect()
}
