//! A distribution as a table, and as a file.

use pips_engine::Distribution;

use super::plot::{Bins, Reading};
use super::{Part, Series, Turn, table, texts};
use crate::browser::files::Download;
use crate::format::{csv_line, in_full};

/// A wide distribution is shown in runs of totals.
pub fn odds_table(series: &Series) -> Part {
    const MOST_ROWS: i64 = 250;
    let bins = Bins::new(std::slice::from_ref(series), None, MOST_ROWS);
    let rows = (0..bins.count).map(|place| texts(bins.row(&series.totals, place))).collect();
    let first = if bins.are_single() { "Total" } else { "Totals" };
    table("Chance of each total", texts([first].into_iter().chain(Reading::NAMES)), rows)
}

/// Every total, with its chances from 0 to 1.
pub async fn download_odds(totals: &Distribution, turn: &mut Turn) -> Option<()> {
    const LINES_AT_ONCE: usize = 1_000;
    let kind = if totals.samples().is_some() { "estimated " } else { "" };
    let file = Download::of(&format!("total,{kind}exactly,{kind}at least,{kind}at most\r\n"));
    let mut lines = String::new();
    for (place, (total, exactly)) in totals.outcomes().enumerate() {
        lines += &csv_line(&[
            total.to_string(),
            in_full(exactly),
            in_full(totals.at_least(total).value()),
            in_full(totals.at_most(total).value()),
        ]);
        if place % LINES_AT_ONCE == 0 {
            file.push(&std::mem::take(&mut lines));
            turn.breathe(place as f64 / totals.outcomes().len() as f64).await?;
        }
    }
    file.push(&lines);
    file.save("pips-odds.csv");
    Some(())
}
