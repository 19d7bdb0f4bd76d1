//! A row of a datasheet as it was typed, cell by cell, whether or not its values make sense.

use std::fmt;

use super::cells::{cells, is_delimited, is_stat, stats_start};
use super::field::{Field, WEAPON_STATS};
use super::keywords::all_known;
use crate::text::{fold, is_letter_or_digit, plain, tidy};

const GROUP_STATS: [(Field, &str); 4] =
    [(Field::Toughness, "T"), (Field::Save, "Sv"), (Field::Wounds, "W"), (Field::Invulnerable, "Inv")];

/// The text of a weapon, a group of models or the quick form.
///
/// A weapon or a group prints as the row that [`Profile::weapon`] or [`Profile::group`] reads.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Profile {
    is_group: bool,
    cells: [String; Field::Joining as usize + 1],
}

impl Profile {
    /// The text of a cell.
    pub fn get(&self, field: Field) -> &str {
        &self.cells[field as usize]
    }

    /// Replaces the text of a cell.
    pub fn set(&mut self, field: Field, text: &str) {
        text.clone_into(&mut self.cells[field as usize]);
    }

    /// Splits a row such as `5x Rifle [Heavy] | 24" | 2 | 3+ | 4 | -1 | 1`. Text that is no such row
    /// is kept whole, as the name.
    pub fn weapon(row: &str) -> Self {
        let mut profile = Self::default();
        let cells = cells(row);
        let Some(start) = stats_start(&cells) else {
            profile.set(Field::Name, &tidy(row));
            return profile;
        };
        WEAPON_STATS.iter().zip(&cells[start..]).for_each(|(&field, cell)| profile.set(field, cell));
        profile.read_head(&cells[..start], is_delimited(row));
        profile.add_keywords(&cells[start + WEAPON_STATS.len()..].join(if is_delimited(row) { ", " } else { " " }));
        profile
    }

    /// Splits a row such as `4x Guard T4 Sv3+ W2 Inv4+ [Infantry]`.
    pub fn group(row: &str) -> Self {
        const PREFIXES: [(&str, Field); 6] = [
            ("t", Field::Toughness),
            ("sv", Field::Save),
            ("w", Field::Wounds),
            ("invuln", Field::Invulnerable),
            ("insv", Field::Invulnerable),
            ("inv", Field::Invulnerable),
        ];
        let mut profile = Self { is_group: true, ..Self::default() };
        let outside = profile.take_bracketed(&row.replace(['|', '\t'], " "));
        let mut name: Vec<String> = Vec::new();
        // From the end, so that a name such as "T800" is left alone once the real T is found.
        for word in outside.split_whitespace().rev() {
            let folded = plain(word.trim_end_matches(','));
            let next_is_value = name.first().is_some_and(|next| is_stat(next));
            let stat = PREFIXES.into_iter().find_map(|(prefix, field)| {
                let value = folded.strip_prefix(prefix)?.trim_start_matches([':', '=']);
                let is_value =
                    value.starts_with(|c: char| c.is_ascii_digit() || c == '-') || (value.is_empty() && next_is_value);
                (is_value && profile.get(field).is_empty()).then_some((field, value))
            });
            match stat {
                Some((field, "")) => profile.set(field, name.remove(0).trim_end_matches(',')),
                Some((field, value)) => profile.set(field, value),
                None if folded.ends_with("++") => profile.set(Field::Invulnerable, &folded[..folded.len() - 1]),
                None => name.insert(0, word.to_owned()),
            }
        }
        profile.read_head(&name, false);
        profile
    }

    /// Reads the count, name and keywords.
    fn read_head(&mut self, cells: &[String], is_delimited: bool) {
        let mut cells: Vec<&str> = cells.iter().map(String::as_str).filter(|cell| !cell.is_empty()).collect();
        if is_delimited {
            let name_cells =
                if cells.first().is_some_and(|first| split_count(&format!("{first} .")).1 == ".") { 2 } else { 1 };
            let keywords = cells.split_off(name_cells.min(cells.len()));
            self.add_keywords(&keywords.join(", "));
        }
        let head = self.take_bracketed(&cells.join(" "));
        let (count, name) = split_count(head.trim_start_matches(|c: char| "➤►▶•*> ".contains(c)));

        // Some sites print keywords after the name with no brackets. One lower-case word, as in
        // "Shock lance", is more likely a part of the name.
        let keywords_at = name.match_indices(' ').map(|(space, _)| space).take(8).find(|&space| {
            let rest = name[space..].trim_matches(['(', ')', ' ']);
            let stands_out =
                rest.contains([' ', '-']) || name.ends_with(')') || (!has_lower_case(rest) && has_lower_case(name));
            !self.is_group && stands_out && all_known(rest)
        });
        let (name, keywords) = name.split_at(keywords_at.unwrap_or(name.len()));
        self.add_keywords(keywords.trim_matches(['(', ')', ' ']));
        self.set(Field::Count, &count);
        self.set(Field::Name, name.trim_start_matches(['➤', ' ']));
    }

    /// Moves what is in square brackets to the keywords, and gives the rest.
    fn take_bracketed(&mut self, text: &str) -> String {
        let mut outside = String::new();
        for (place, part) in text.split(|c| matches!(fold(c), Some('[' | ']'))).enumerate() {
            if place % 2 == 0 { outside.extend([part, " "]) } else { self.add_keywords(part) }
        }
        tidy(&outside)
    }

    fn add_keywords(&mut self, keywords: &str) {
        let keywords = tidy(&keywords.replace(['[', ']'], " "));
        let cell = &mut self.cells[Field::Keywords as usize];
        if keywords.contains(is_letter_or_digit) {
            cell.extend([if cell.is_empty() { "" } else { ", " }, keywords.trim_matches([',', ' '])]);
        }
    }
}

fn has_lower_case(text: &str) -> bool {
    text.contains(|c: char| c.is_ascii_lowercase())
}

/// `5x Rifle`, `5 x Rifle` or `5 Rifle`.
fn split_count(head: &str) -> (String, &str) {
    let name = head.trim_start_matches(|c| fold(c).is_some_and(|c| c.is_ascii_digit() || c == '.' || c == '-'));
    let count = plain(&head[..head.len() - name.len()]);
    let after_x = name
        .trim_start()
        .strip_prefix(['x', 'X', '×'])
        .filter(|rest| !rest.starts_with(|c: char| c.is_ascii_lowercase() || c == '-'));
    match after_x.or(name.strip_prefix(' ')) {
        Some(name) if !count.is_empty() => (count, name.trim_start()),
        _ => ("1".to_owned(), head),
    }
}

impl fmt::Display for Profile {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let cell = |field| tidy(&self.get(field).replace('|', "/").replace('[', "(").replace(']', ")"));
        let count = cell(Field::Count);
        if !cell(Field::Joining).is_empty() {
            write!(f, "{} ", cell(Field::Joining))?;
        }
        write!(f, "{}x {}", if count.is_empty() { "1" } else { &count }, cell(Field::Name))?;
        if self.is_group {
            for (field, prefix) in GROUP_STATS.into_iter().filter(|(field, _)| !cell(*field).is_empty()) {
                write!(f, " {prefix}{}", cell(field).replace(' ', ""))?;
            }
        }
        if !cell(Field::Keywords).is_empty() {
            write!(f, " [{}]", cell(Field::Keywords))?;
        }
        WEAPON_STATS.into_iter().filter(|_| !self.is_group).try_for_each(|field| write!(f, " | {}", cell(field)))
    }
}
