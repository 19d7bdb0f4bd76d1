//! The last ten rolls.

use serde::{Deserialize, Serialize};

use super::Stored;

/// Newest first.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct History(pub Vec<Entry>);

/// A roll as it was shown. The text is bounded, however many dice there were.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Entry {
    /// Of the saved roll, or empty.
    pub name: String,
    pub notation: String,
    pub faces: String,
    pub total: String,
}

impl History {
    const LENGTH: usize = 10;

    pub fn record(&mut self, entry: Entry) {
        self.0.insert(0, entry);
        self.0.truncate(Self::LENGTH);
    }

    /// Puts back what was cleared, behind anything rolled since.
    pub fn restore(&mut self, cleared: Self) {
        self.0.extend(cleared.0);
        self.0.truncate(Self::LENGTH);
    }

    pub fn to_text(&self) -> String {
        let line = |entry: &Entry| {
            format!("{}: {} = {}", format!("{} {}", entry.name, entry.notation).trim(), entry.faces, entry.total)
        };
        self.0.iter().map(line).collect::<Vec<_>>().join("\n")
    }
}

impl Stored for History {
    const KEY: &str = "pips.history";

    fn is_within_limits(&self) -> bool {
        self.0.len() <= Self::LENGTH && self.to_text().len() < 200_000
    }
}
