//! Stored data as JSON with a version.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::shelf::Trouble;

/// Nothing larger is read. It is more than a browser will store, and more than a library may grow to.
pub const MOST_BYTES: usize = 10_000_000;

/// Data that is written in the present version, and read from any.
pub trait Format: Serialize + DeserializeOwned {
    const VERSION: u32;

    /// Reads an earlier `version`, which is at least 1.
    fn migrate(version: u32, text: &str) -> Result<Self, Trouble>;
}

#[derive(Serialize, Deserialize)]
struct Envelope<T> {
    version: u32,
    data: T,
}

/// Read first, since the version decides the shape of the rest.
#[derive(Deserialize)]
struct Version {
    version: u32,
}

pub fn encode<T: Format>(data: &T) -> String {
    serde_json::to_string(&Envelope { version: T::VERSION, data }).expect("stored data has only text keys")
}

pub fn decode<T: Format>(text: &str) -> Result<T, Trouble> {
    if text.len() > MOST_BYTES {
        return Err(Trouble::Unreadable);
    }
    match parse::<Version>(text)?.version {
        0 => Err(Trouble::Unreadable),
        version if version < T::VERSION => T::migrate(version, text),
        version if version == T::VERSION => contents(text),
        _ => Err(Trouble::Newer),
    }
}

/// What is in the envelope, whatever its version.
pub fn contents<T: DeserializeOwned>(text: &str) -> Result<T, Trouble> {
    Ok(parse::<Envelope<T>>(text)?.data)
}

fn parse<T: DeserializeOwned>(text: &str) -> Result<T, Trouble> {
    serde_json::from_str(text).map_err(|_| Trouble::Unreadable)
}
