//! Finding the cells of a datasheet row, however they are separated.

use super::profile::WEAPON_STATS;
use crate::text::{plain, tidy};

pub(super) fn is_delimited(row: &str) -> bool {
    row.split(['|', '\t', ';', '｜']).count() > 4
}

/// The cells of a row, between bars, tabs or semicolons, or else between spaces.
pub(super) fn cells(row: &str) -> Vec<String> {
    if is_delimited(row) {
        let separator =
            ['\t', '|', '｜', ';'].into_iter().max_by_key(|&separator| row.matches(separator).count()).unwrap_or('|');
        // A spreadsheet quotes any cell that holds an inch mark.
        let unquoted = |cell: &str| match cell.strip_prefix('"').and_then(|cell| cell.strip_suffix('"')) {
            Some(inner) => inner.replace("\"\"", "\""),
            None => cell.to_owned(),
        };
        return row.split(separator).map(|cell| unquoted(&tidy(cell))).collect();
    }
    let spaced = tidy(&row.replace('|', " ")).replace(" + ", "+").replace(" \"", "\"");
    spaced.split(' ').map(str::to_owned).collect()
}

/// Whether a cell looks like the value of a characteristic.
pub(super) fn is_stat(cell: &str) -> bool {
    let cell = plain(cell);
    let is_numeric = cell.contains(|c: char| c.is_ascii_digit())
        && cell.chars().all(|c| c.is_ascii_digit() || "d+-*\"'., ".contains(c));
    is_numeric || matches!(&*cell, "melee" | "n/a" | "-")
}

/// Where the six characteristics begin: at the range if it is plain to see, else six from the end.
pub(super) fn stats_start(cells: &[String]) -> Option<usize> {
    let filled = cells.iter().rposition(|cell| !cell.is_empty())? + 1;
    let latest = cells.len().checked_sub(WEAPON_STATS.len())?;
    let is_range = |cell: &String| is_stat(cell) && plain(cell).ends_with(['"', '\'', 'e']);
    let start = match cells.iter().rposition(is_range) {
        Some(range) => Some(range).filter(|&range| range <= latest)?,
        None => filled.saturating_sub(WEAPON_STATS.len()).max(1).min(latest),
    };
    let (stats, after) = cells[start..].split_at(WEAPON_STATS.len());
    let is_plausible = stats.iter().filter(|cell| cell.is_empty() || is_stat(cell)).count() > 3;
    let has_extra = after.first().is_some_and(|cell| is_stat(cell) && plain(cell) != "-");
    (is_plausible && !has_extra).then_some(start)
}
