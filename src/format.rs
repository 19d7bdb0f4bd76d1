//! Numbers and text as they are shown, copied and downloaded.

pub use pips_engine::text::grouped;
use pips_engine::{Chance, Distribution, Range, Roll};

pub use crate::browser::number::in_full;

/// Rounded for people, with no trailing zeros. A number that is not zero never shows as 0.
pub fn rounded(number: f64, decimals: u32) -> String {
    if number.is_infinite() {
        return "No limit".to_owned();
    }
    let scale = 10_i64.pow(decimals);
    let (whole, fraction) = (number.abs().trunc() as i64, (number.abs().fract() * scale as f64 + 1e-9).round() as i64);
    let (whole, fraction) = (whole + fraction / scale, fraction % scale);
    if (whole, fraction) == (0, 0) {
        return if number.abs() > 1e-12 { "≈0" } else { "0" }.to_owned();
    }
    let fraction = (scale + fraction).to_string();
    let text = format!("{}{}.{}", if number < 0.0 { "−" } else { "" }, grouped(whole), &fraction[1..]);
    text.trim_end_matches('0').trim_end_matches('.').to_owned()
}

/// The ends of a range, with infinities where it has none.
pub fn ends(range: Range) -> [f64; 2] {
    [range.min().map_or(f64::NEG_INFINITY, |min| min as f64), range.max().map_or(f64::INFINITY, |max| max as f64)]
}

/// Such as "6 of 36", for a roll with few enough ways for that to mean something.
pub fn ways(totals: &Distribution, chance: Chance) -> Option<String> {
    let all = totals.ways().filter(|&ways| ways <= 1_000_000)?;
    Some(format!("{} of {}", grouped((chance.value() * f64::from(all)).round() as i64), grouped(all.into())))
}

/// At most `most` characters, and an ellipsis if there were more.
pub fn shortened(text: &str, most: usize) -> String {
    match text.char_indices().nth(most) {
        Some((end, _)) => [&text[..end], "…"].concat(),
        None => text.to_owned(),
    }
}

/// Its label, or else its notation, in at most `most` characters.
pub fn roll_name(roll: &Roll, most: usize) -> String {
    shortened(&roll.label().map_or_else(|| roll.to_string(), String::from), most)
}

/// A CSV cell that a spreadsheet will not take for a formula.
pub fn csv_text(text: &str) -> String {
    let guard = if pips_engine::text::plain(text).starts_with(['=', '+', '-', '@']) { "'" } else { "" };
    format!("\"{guard}{}\"", text.replace('"', "\"\""))
}

pub fn csv_line(cells: &[String]) -> String {
    cells.join(",") + "\r\n"
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_are_rounded_for_people() {
        let shown = [7.0, 13.825, -1234.5, 0.99999, 1e-5, 0.0, 100.0, 1e15].map(|number| rounded(number, 3));
        assert_eq!(shown, ["7", "13.825", "−1,234.5", "1", "≈0", "0", "100", "1,000,000,000,000,000"]);
    }

    #[test]
    fn formulas_stay_text_in_csv() {
        assert_eq!(csv_text("=HYPERLINK(\"x\")"), "\"'=HYPERLINK(\"\"x\"\")\"");
        assert_eq!([" @a", "-1d4", "2d6"].map(csv_text), ["\"' @a\"", "\"'-1d4\"", "\"2d6\""]);
    }
}
