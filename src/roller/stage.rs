//! The dice, the total and Roll.

use std::sync::Arc;

use pips_engine::{Die, Expression, Mark, Throw};

use super::odds::OddsPanel;
use super::session::{Seat, Session};
use super::{Roller, summary};
use crate::format::{grouped, roll_name, shortened};
use crate::page::Layout;
use crate::widgets::{
    Element, Face, Figure, Part, block, button, choices, copy_icon, die, die_shape, el, follow, lazy_fold, line, stat,
    toggle,
};

/// More dice than this are listed as text, which keeps a roll of a thousand smooth.
const MOST_DRAWN: usize = 60;
const MOST_LISTED: usize = 5_000;
const MOST_TO_CHOOSE_FROM: usize = 24;

pub fn stage(roller: Roller, odds: OddsPanel, layout: Layout) -> Part {
    let can_hold = layout != Layout::OnlyTheRoll;
    // A result is known by its number, which spares comparing its dice on every keystroke.
    let result = move |session: &Session| (!session.throws.is_empty()).then_some(session.rolls_made);
    let table = move || {
        (
            roller.read(|session| (result(session), session.setup.expression.clone())),
            roller.library.with(|library| library.asian_pips),
        )
    };
    let draw_table = move |((result, expression), asian): &((Option<usize>, Option<Expression>), bool)| match result {
        Some(_) => thrown(roller, &roller.read(|session| session.throws.clone()), *asian, can_hold),
        None => match expression {
            Some(expression) => ready(expression),
            // In the place of the dice, so that the fields do not move while they are typed in.
            None => dice_row(0, "ready").child(line("fault", move || roller.read(fault))).done(),
        },
    };
    let choose = move |names: &Vec<String>| {
        let select = move |place| roller.session.write().selected = place;
        let names: Vec<&str> = names.iter().map(String::as_str).collect();
        if names.len() > 1 {
            choices("Total whose odds are shown", &names, move || roller.read(|session| session.selected), select)
        } else {
            Part::nothing()
        }
    };
    let copy_faces =
        copy_icon("Dice faces", move || roller.read(|session| summary::faces(&session.throws, usize::MAX, " ", true)));
    let is_worded = Arc::new(move || roller.read(total).text.chars().count() > 7);
    Part::all(vec![
        line("caption", move || roller.read(caption)),
        el("div")
            .attrs(&[("class", "table"), ("role", "group"), ("aria-label", "Dice faces")])
            .holding(vec![follow(table, draw_table), copy_faces]),
        el("div")
            .flag("class", "worded", is_worded)
            .child(stat("Total with modifier", "total", "total copies", move || roller.read(total)))
            .done(),
        follow(move || roller.read(total_names), choose),
        line("remark", move || {
            roller.read(|session| if session.throws.is_empty() { odds.outlook() } else { remark(session, can_hold) })
        }),
        line("error", move || roller.read(|session| session.notice.clone())),
        button("Roll", "primary", move || roller.roll()),
        block("unseen", vec![line("status", move || roller.read(announcement))]),
    ])
}

/// The total again, beside the fields, since on a phone they push the dice off the screen.
pub fn echo(roller: Roller) -> Part {
    let rolled = move || {
        Some(roller.read(total).text)
            .filter(|total| !total.is_empty())
            .map(|total| format!("Rolled {}", shortened(&total, 16)))
    };
    line("echo", move || rolled().unwrap_or_default())
}

fn caption(session: &Session) -> String {
    match &session.setup.expression {
        Some(expression) if session.name.is_empty() => shortened(&expression.to_string(), 80),
        Some(expression) => format!("{} · {}", session.name, shortened(&expression.to_string(), 60)),
        None if session.is_emptied => "Tap dice to add them".to_owned(),
        None => String::new(),
    }
}

/// It names its field, which on a phone is off the screen.
fn fault(session: &Session) -> String {
    let first = session.setup.faults.first().filter(|_| !session.is_emptied);
    first.map(|(key, why)| format!("{}: {why}", key.label().trim_end_matches(" (optional)"))).unwrap_or_default()
}

fn total(session: &Session) -> Figure {
    let figure = |throw: &Throw| Figure {
        text: summary::total(throw),
        value: throw.total().map(|total| total as f64),
        is_estimate: false,
    };
    session.throws.get(session.selected).map(figure).unwrap_or_default()
}

fn total_names(session: &Session) -> Vec<String> {
    let name = |(place, roll): (usize, &pips_engine::Roll)| {
        let name = if roll.repeats() > 1 { format!("#{}", place + 1) } else { roll_name(roll, 16) };
        session.throws.get(place).into_iter().fold(name, |name, throw| format!("{name}: {}", summary::total(throw)))
    };
    session.repeated_rolls().enumerate().take(MOST_TO_CHOOSE_FROM).map(name).collect()
}

fn remark(session: &Session, can_hold: bool) -> String {
    match (session.held.len(), summary::nickname(&session.throws)) {
        _ if session.throws.len() > MOST_TO_CHOOSE_FROM => summary::totals(&session.throws),
        (0, "") if can_hold && summary::seated(&session.throws).nth(1).is_some() => "Tap a die to hold it".to_owned(),
        (0, name) => name.to_owned(),
        (held, _) => format!("{held} held. Roll throws the rest."),
    }
}

/// A live region is silent when its text repeats, so each roll carries its number.
fn announcement(session: &Session) -> String {
    if session.throws.is_empty() {
        return String::new();
    }
    let (totals, faces) = (summary::totals(&session.throws), summary::faces(&session.throws, 10, ", ", false));
    format!("Roll {}: {totals}. Dice: {faces}. {}", session.rolls_made, summary::nickname(&session.throws))
}

fn dice_row(count: usize, state: &str) -> Element {
    let size = match count {
        ..=2 => "few",
        3 => "few three",
        4 => "some four",
        5..=10 => "some",
        _ => "many",
    };
    el("div").class(&format!("dice {state} {size}")).attr_if(count > 3, "tabindex", "0")
}

fn ready(expression: &Expression) -> Part {
    let kinds = expression.dice_ready();
    let shapes = kinds.iter().take(MOST_DRAWN).map(|&kind| el("span").class("die").child(die_shape(kind)).done());
    dice_row(kinds.len(), "ready").holding(shapes.collect())
}

fn thrown(roller: Roller, throws: &[Throw], asian: bool, can_hold: bool) -> Part {
    let mut by_throw: Vec<Vec<Part>> = Vec::new();
    for (seat, thrown) in summary::seated(throws).take(MOST_DRAWN) {
        by_throw.resize_with(seat.0 + 1, Vec::new);
        by_throw[seat.0].push(thrown_die(roller, seat, thrown, asian, can_hold));
    }
    let all =
        move || line("hint", move || roller.read(|session| summary::faces(&session.throws, MOST_LISTED, ", ", false)));
    let count = summary::seated(throws).count();
    let undrawn = count.saturating_sub(MOST_DRAWN);
    let rest = (undrawn > 0).then(|| {
        vec![line("hint", move || format!("and {} more", grouped(undrawn as i64))), lazy_fold("Every face", all)]
    });
    let drawn = by_throw.into_iter().map(|dice| block("throw", dice));
    Part::all(vec![dice_row(count, "thrown").holding(drawn.collect()), Part::all(rest.unwrap_or_default())])
}

fn thrown_die(roller: Roller, seat: Seat, thrown: &Die, asian: bool, can_hold: bool) -> Part {
    let face = Face(thrown);
    let marks = face.marks();
    let class = format!("die {} {}", marks.join(" "), face.natural().unwrap_or_default());
    let shown: Vec<String> = marks.into_iter().skip(thrown.is(Mark::Held).into()).collect();
    let is_held = move || roller.read(|session| session.held.contains(&seat));
    let caption = move || {
        is_held().then_some("held").into_iter().chain(shown.iter().map(String::as_str)).collect::<Vec<_>>().join(", ")
    };
    toggle(&class, Arc::new(is_held), Box::new(move || roller.tap(&|session| session.switch_hold(seat))))
        .attr_if(!(can_hold && thrown.can_be_held()), "disabled", "")
        .holding(vec![
            el("span").class("picture").child(die(thrown, asian)).done(),
            el("span").class("unseen").text(&(face.name() + " ")),
            el("small").live_text(caption),
        ])
}
