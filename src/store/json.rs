//! Stored data as JSON with a version.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::{Stored, Trouble};

/// Nothing larger is written, so nothing larger needs reading.
pub const MOST_BYTES: usize = 900_000;
const MOST_NESTING: usize = 64;
const VERSION: u32 = 1;

#[derive(Serialize, Deserialize)]
struct Versioned<T> {
    version: u32,
    data: T,
}

/// Read first, since the data of a later version may have any shape.
#[derive(Deserialize)]
struct Version {
    version: u32,
}

pub fn encode<T: Stored>(data: &T) -> String {
    let mut bytes = vec![0; 4_096];
    loop {
        match serde_json_core::to_slice(&Versioned { version: VERSION, data }, &mut bytes) {
            Ok(length) => return String::from_utf8_lossy(&bytes[..length]).into_owned(),
            Err(_) => bytes.resize(bytes.len() * 2, 0),
        }
    }
}

fn from_json<T: DeserializeOwned>(text: &str) -> Option<T> {
    // The reader recurses into every bracket, and has no limit of its own.
    if nesting(text) > MOST_NESTING {
        return None;
    }
    serde_json_core::from_str_escaped(text, &mut vec![0; text.len()]).ok().map(|(value, _)| value)
}

fn nesting(json: &str) -> usize {
    let (mut bytes, mut is_in_text, mut depth, mut deepest) = (json.bytes(), false, 0_usize, 0);
    while let Some(byte) = bytes.next() {
        match byte {
            b'\\' => drop(bytes.next()),
            b'"' => is_in_text = !is_in_text,
            b'[' | b'{' if !is_in_text => depth += 1,
            b']' | b'}' if !is_in_text => depth = depth.saturating_sub(1),
            _ => {}
        }
        deepest = deepest.max(depth);
    }
    deepest
}

pub fn decode<T: Stored>(text: &str) -> Result<T, Trouble> {
    let version = Some(text).filter(|text| text.len() <= MOST_BYTES).and_then(from_json);
    match version {
        Some(Version { version: VERSION }) => from_json::<Versioned<T>>(text)
            .map(|stored| stored.data)
            .filter(T::is_within_limits)
            .ok_or(Trouble::Unreadable),
        Some(Version { version }) if version > VERSION => Err(Trouble::Newer),
        _ => Err(Trouble::Unreadable),
    }
}
