//! The rolls being compared, and what is known of them.

use pips_engine::{Contest, ParseError, Reading, Roll};

use crate::format::{csv_line, csv_text, ends, in_full};
use crate::link::{Link, canonical};
use crate::target;
use crate::widgets::{Figure, Series};

pub const MOST_ROLLS: usize = 8;
const DEFAULTS: [&str; 2] = ["2d6", "1d12"];

/// One field.
#[derive(Debug, Clone, PartialEq)]
pub struct Entry {
    pub typed: String,
    pub reading: Option<Result<Reading, ParseError>>,
}

impl Entry {
    pub fn new(typed: &str) -> Self {
        Self { typed: typed.to_owned(), reading: (!typed.trim().is_empty()).then(|| pips_engine::parse(typed)) }
    }

    /// `None` if the field is empty.
    pub fn roll(&self) -> Option<Result<&Roll, String>> {
        Some(match self.reading.as_ref()?.as_ref().map(|reading| reading.expression.rolls()) {
            Ok([roll]) if roll.range().is_some() => Ok(roll),
            Ok([_]) => Err("Dice with words have no total to compare.".to_owned()),
            Ok(_) => Err("Put each roll in a field of its own.".to_owned()),
            Err(error) => Err(error.to_string()),
        })
    }
}

#[derive(Debug, Clone, PartialEq)]
pub struct Inputs {
    pub entries: Vec<Entry>,
    pub target: String,
    /// Rolls in the link beyond the limit.
    pub left_out: usize,
}

impl Inputs {
    pub fn of(notations: &[&str], target: &str) -> Self {
        let entries = notations.iter().take(MOST_ROLLS).map(|typed| Entry::new(typed)).collect();
        Self { entries, target: target.to_owned(), left_out: notations.len().saturating_sub(MOST_ROLLS) }
    }

    pub fn from_link(link: &Link) -> Self {
        let notations = link.all("notation");
        Self::of(if notations.is_empty() { &DEFAULTS } else { &notations }, &link.text("atleast", ""))
    }

    pub fn to_link(&self) -> Link {
        let mut link = Link::default();
        let notations: Vec<String> = self.entries.iter().map(|entry| canonical(&entry.typed)).collect();
        if notations != DEFAULTS {
            notations.iter().for_each(|notation| link.push("notation", notation));
        }
        link.push_unless("atleast", &self.target, "");
        link
    }

    /// Each roll that can be compared, with the number of its field.
    pub fn rolls(&self) -> Vec<(usize, Roll)> {
        (1..).zip(&self.entries).filter_map(|(number, entry)| Some((number, entry.roll()?.ok()?.clone()))).collect()
    }
}

#[derive(Clone, Default, PartialEq)]
pub struct Results {
    /// The number of each roll's field, which names its outputs.
    pub numbers: Vec<usize>,
    pub series: Vec<Series>,
    /// The places of two rolls, and how the first fares.
    pub contests: Vec<(usize, usize, Contest)>,
    pub failure: String,
}

impl Results {
    pub const FIGURES: [(&str, &str); 5] =
        [("min", "Min"), ("max", "Max"), ("mean", "Average"), ("sd", "Std dev"), ("chance", "To reach")];

    pub fn figures(series: &Series, target: &str) -> [Figure; 5] {
        let [min, max] = ends(series.totals.range()).map(|end| Figure::number(end, 0));
        [min, max, Figure::mean(&series.totals, 3), Figure::sd(&series.totals), target::chance(target, &series.totals)]
    }

    /// A row for each roll: its figures, then its chances against each other roll.
    pub fn to_csv(&self, target: &str) -> String {
        let mut header: Vec<String> =
            ["roll", "estimate"].into_iter().chain(Self::FIGURES.map(|figure| figure.0)).map(String::from).collect();
        header.extend(
            self.series.iter().flat_map(|other| {
                ["beats", "ties", "loses to"].map(|verb| csv_text(&format!("{verb} {}", other.name)))
            }),
        );
        let row = |(place, series): (usize, &Series)| {
            let mut cells = vec![csv_text(&series.name), series.totals.samples().is_some().to_string()];
            cells.extend(Self::figures(series, target).map(|figure| figure.value.map(in_full).unwrap_or_default()));
            for other in 0..self.series.len() {
                let chances = self.contests.iter().find_map(|&(first, second, Contest { wins, ties, loses, .. })| {
                    [((first, second), [wins, ties, loses]), ((second, first), [loses, ties, wins])]
                        .into_iter()
                        .find(|(pair, _)| *pair == (place, other))
                });
                cells.extend(
                    chances.map(|(_, chances)| chances.map(|chance| in_full(chance.value()))).unwrap_or_default(),
                );
            }
            csv_line(&cells)
        };
        [csv_line(&header)].into_iter().chain(self.series.iter().enumerate().map(row)).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_single_rolls_with_totals_are_compared() {
        let inputs =
            Inputs::from_link(&Link::parse("?notation=&notation=d{a,b}&notation=d6;d8&notation=2d&notation=3d6+2"));
        assert_eq!(
            inputs.rolls().iter().map(|(number, roll)| format!("{number} {roll}")).collect::<Vec<_>>(),
            ["5 3d6+2"]
        );
        assert_eq!(inputs.to_link().all("notation"), ["", "1d{a,b}", "1d6; 1d8", "2d", "3d6+2"]);
        assert_eq!(Inputs::of(&["d6"; 10], "").left_out, 2);
    }
}
