//! Parses, rolls and finds the odds of any text.
#![no_main]

use pips_engine::{Mode, NoteKind, Seeded, parse};

libfuzzer_sys::fuzz_target!(|typed: &str| {
    let expression = match parse(typed) {
        Ok(reading) => reading.expression,
        Err(error) => return assert!(typed.get(error.span()).is_some()),
    };
    let canonical = parse(&expression.to_string()).expect("the canonical spelling parses");
    assert_eq!(canonical.expression, expression);
    assert!(canonical.notes.iter().all(|note| note.kind() == NoteKind::MarksCriticals));
    let _ = (expression.in_words(), expression.with_mode(Mode::Advantage), expression.with_doubled_dice());

    for throw in expression.roll(&mut Seeded::new(1)).unwrap_or_default() {
        let range = expression.rolls()[throw.roll()].range();
        assert!(range.zip(throw.total()).is_none_or(|(range, total)| range.contains(total)));
    }
    if let Ok(Ok(odds)) = expression.rolls()[0].odds().step(200_000)
        && let Some(totals) = odds.totals()
    {
        assert!((totals.outcomes().map(|outcome| outcome.1).sum::<f64>() - 1.0).abs() < 1e-9);
        assert!(totals.outcomes().all(|(total, chance)| chance > 0.0 && totals.range().contains(total)));
    }
});
