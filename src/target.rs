//! The `atleast` field, which every view has.

use pips_engine::text::whole_number;
use pips_engine::{Distribution, limits};

use crate::widgets::Figure;

fn read(typed: &str) -> Result<Option<i64>, String> {
    if typed.trim().is_empty() {
        return Ok(None);
    }
    whole_number(typed, -limits::TOTAL..=limits::TOTAL).map(Some).map_err(|error| error.to_string())
}

/// The total to reach, if one is typed.
pub fn total(typed: &str) -> Option<i64> {
    read(typed).ok().flatten()
}

pub fn error(typed: &str) -> String {
    read(typed).err().unwrap_or_default()
}

pub fn chance(typed: &str, totals: &Distribution) -> Figure {
    total(typed).map(|total| Figure::chance(totals.at_least(total))).unwrap_or_default()
}
