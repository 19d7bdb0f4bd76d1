//! Links: the keys and values in an address, as copied or as typed by hand.

use std::fmt::Write;

use pips_engine::Expression;

/// Some hosts refuse long addresses. What is past this goes in the fragment, which they never see.
const LONGEST_QUERY: usize = 2_000;
/// Keys that stay in the query, for whoever edits embed code by hand.
const FRAME_KEYS: [&str; 4] = ["view", "embed", "only", "theme"];

#[derive(Debug, Clone, Default, PartialEq)]
pub struct Link(Vec<(String, String)>);

impl Link {
    /// Reads what follows the path: `?query#fragment`.
    pub fn parse(address: &str) -> Self {
        let (query, fragment) = address.split_once('#').unwrap_or((address, ""));
        let query = query.trim_start_matches('?');
        let ends_in_notation = query.rsplit('&').next().is_some_and(|last| key_name(last).starts_with("notation="));
        let joined = [query, if ends_in_notation && !fragment.is_empty() { "#" } else { "&" }, fragment].concat();

        let pair = |part: &str| {
            let (key, value) = key_name(part).split_once('=')?;
            // A datasheet row always holds a plus, so if that is escaped, a bare one is a form's space.
            let is_form_encoded =
                matches!(key, "weapon" | "defender") && value.contains("%2B") && !value.contains("%20");
            let value = if is_form_encoded { unescape(&value.replace('+', " ")) } else { unescape(value) };
            Some((key.to_owned(), value))
        };
        Self(joined.split('&').filter_map(pair).collect())
    }

    pub fn pairs(&self) -> impl Iterator<Item = (&str, &str)> {
        self.0.iter().map(|(key, value)| (key.as_str(), value.as_str()))
    }

    pub fn all(&self, wanted: &str) -> Vec<&str> {
        self.pairs().filter(|(key, _)| *key == wanted).map(|(_, value)| value).collect()
    }

    /// The last value, so that a key added by hand at the end wins.
    pub fn get(&self, key: &str) -> Option<&str> {
        self.all(key).pop()
    }

    pub fn text(&self, key: &str, default: &str) -> String {
        self.get(key).unwrap_or(default).to_owned()
    }

    pub fn push(&mut self, key: &str, value: &str) {
        self.0.push((key.to_owned(), value.to_owned()));
    }

    pub fn push_unless(&mut self, key: &str, value: &str, default: &str) {
        if value != default {
            self.push(key, value);
        }
    }

    pub fn append(&mut self, mut other: Self) {
        self.0.append(&mut other.0);
    }

    /// What follows the path, fully escaped.
    pub fn address(&self) -> String {
        let part = |mark: char, wanted: &dyn Fn(&str) -> bool| {
            let mut text = String::new();
            for (key, value) in self.pairs().filter(|(key, _)| wanted(key)) {
                let _ = write!(text, "{}{key}={}", if text.is_empty() { mark } else { '&' }, escape(value));
            }
            text
        };
        let query = part('?', &|_| true);
        if query.len() <= LONGEST_QUERY {
            return query;
        }
        part('?', &|key| FRAME_KEYS.contains(&key)) + &part('#', &|key| !FRAME_KEYS.contains(&key))
    }
}

/// Notation as a link holds it: in the spelling that no later version can read differently. What
/// cannot be read stays as typed.
pub fn canonical(typed: &str) -> String {
    typed.parse().map_or_else(|_| typed.to_owned(), |expression: Expression| expression.to_string())
}

/// A link that was pasted from HTML has `&amp;` between its keys.
fn key_name(part: &str) -> &str {
    part.strip_prefix("amp;").unwrap_or(part)
}

fn escape(text: &str) -> String {
    let mut escaped = String::new();
    for byte in text.bytes() {
        let is_safe = byte.is_ascii_alphanumeric() || b"-_".contains(&byte);
        let _ = if is_safe { escaped.write_char(byte.into()) } else { write!(escaped, "%{byte:02X}") };
    }
    escaped
}

/// A plus is a plus, and a `%` that starts no character is itself: `d%+10`.
fn unescape(text: &str) -> String {
    let (mut rest, mut unescaped) = (text, String::new());
    while let Some(percent) = rest.find('%') {
        unescaped += &rest[..percent];
        let (character, escapes) =
            escaped_char(&rest.as_bytes()[percent..]).map_or(('%', 1), |c| (c, 3 * c.len_utf8()));
        unescaped.push(character);
        rest = &rest[percent + escapes..];
    }
    unescaped + rest
}

fn escaped_char(text: &[u8]) -> Option<char> {
    let hex = |digit: u8| char::from(digit).to_digit(16);
    let byte = |escape: &[u8]| match *escape {
        [b'%', high, low] => Some((hex(high)? * 16 + hex(low)?) as u8),
        _ => None,
    };
    let bytes: Vec<u8> = text.chunks(3).take(4).map_while(byte).collect();
    bytes.utf8_chunks().next()?.valid().chars().next()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn links_typed_by_hand_work() {
        let notation = |address| Link::parse(address).text("notation", "none");
        assert_eq!(notation("?notation=3d6+2"), "3d6+2");
        assert_eq!(notation("?notation=d%+10"), "d%+10");
        assert_eq!(notation("?notation=d%df"), "d%df");
        assert_eq!(notation("?notation=6#4d6dl1&atleast=3"), "6#4d6dl1");
        assert_eq!(notation("?utm=x&amp;notation=1d20+5%3E=15"), "1d20+5>=15");
        assert_eq!(notation("?notation=2d6&mode=off#top"), "2d6");
        assert_eq!(Link::parse("?defender=Line+T4+Sv3%2B").get("defender"), Some("Line T4 Sv3+"));
    }

    #[test]
    fn copied_links_are_fully_escaped_and_read_back() {
        let mut link = Link::default();
        link.push("notation", "d% + 1 # \"é\" & 🎲.");
        assert_eq!(link.address(), "?notation=d%25%20%2B%201%20%23%20%22%C3%A9%22%20%26%20%F0%9F%8E%B2%2E");
        assert_eq!(Link::parse(&link.address()), link);
    }

    #[test]
    fn a_long_link_keeps_its_query_short() {
        let mut link = Link::parse("?view=compare");
        (0..8).for_each(|_| link.push("notation", &"1d6+".repeat(200)));
        assert!(link.address().starts_with("?view=compare#notation="));
        assert_eq!(Link::parse(&link.address()), link);
    }
}
