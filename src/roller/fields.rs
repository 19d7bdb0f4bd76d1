//! The classic form.

use pips_engine::Expression;

use super::Roller;
use super::form::{DICE, Key, MODES};
use super::session::Session;
use crate::page::Layout;
use crate::widgets::{Field, Part, State, button, checkbox, el, follow, line, notation_remarks, offers, row, shown_if};

fn field(roller: Roller, key: Key) -> Field {
    Field::new(
        key.label(),
        key.name(),
        move || roller.read(|session| session.form.get(key).to_owned()),
        move |text| roller.set(key, &text),
    )
    .error(move || roller.read(|session| session.fault(key)))
    .on_commit(move || roller.commit())
    .on_enter(move || roller.roll())
}

/// An open menu can swallow the end of the press that opened it, so a choice never waits for one.
fn menu(roller: Roller, key: Key, options: &[(&'static str, &'static str)]) -> Field {
    field(roller, key).menu(options).on_commit(move || roller.roll_if_wanted())
}

pub fn fields(roller: Roller, layout: Layout) -> Part {
    let custom_sides = shown_if(
        move || roller.read(|session| session.form.get(Key::Die) == "custom"),
        move || field(roller, Key::Sides).digits().view(),
    );
    let words =
        move || roller.read(|session| session.setup.expression.as_ref().map(Expression::in_words).unwrap_or_default());
    let class = move || {
        Some(format!(
            "fields thirds {}",
            if roller.read(|session| session.form.has_notation()) { "inactive" } else { "" }
        ))
    };
    Part::all(vec![
        el("div").live("class", class).holding(vec![
            field(roller, Key::Count).digits().view(),
            menu(roller, Key::Die, &DICE).view(),
            custom_sides,
            field(roller, Key::Modifier).view(),
        ]),
        field(roller, Key::Notation).class("notation").view(),
        line("words", words),
        notation_help(roller),
        menu(roller, Key::Mode, &MODES).view(),
        mode_offers(roller),
        if layout == Layout::Full { switches(roller) } else { Part::nothing() },
    ])
}

fn notation_help(roller: Roller) -> Part {
    let take = move |text: &str| {
        roller.set(Key::Notation, text);
        roller.roll_if_wanted();
    };
    let typed = move || roller.read(|session| session.form.get(Key::Notation).to_owned());
    follow(typed, move |typed| {
        roller.read(|session| {
            session.setup.reading.as_ref().map(|reading| notation_remarks(typed, reading, take)).unwrap_or_default()
        })
    })
}

fn mode_offers(roller: Roller) -> Part {
    let rewrite = |session: &Session| {
        session.setup.advantage_error.as_ref().map(|error| error.rewrite().map(Expression::to_string))
    };
    let roll_normally = move || {
        roller.set(Key::Mode, "off");
        roller.roll();
    };
    let draw = move |rewrite: &Option<String>| {
        let rewritten = offers(rewrite.as_deref(), move |text: &str| roller.roll_instead(text, ""));
        row(vec![button("Roll normally", "offer", roll_normally), Part::all(rewritten)])
    };
    follow(move || roller.read(rewrite), move |error| error.as_ref().map(draw).unwrap_or_default())
}

fn switches(roller: Roller) -> Part {
    let toggle = State::new(false);
    let roll_again = move |on| {
        toggle.set(on);
        roller.roll();
    };
    let set_automatic = move |on| roller.tap(&|session| session.form.rolls_automatically = on);
    let reset = move || {
        toggle.set(false);
        roller.tap(&Session::reset);
    };
    let library = roller.library;
    let set_asian = move |on| library.change(|library| library.asian_pips = on);
    row(vec![
        checkbox("Toggle to roll again", None, move || toggle.get(), roll_again),
        checkbox(
            "Roll automatically",
            None,
            move || roller.read(|session| session.form.rolls_automatically),
            set_automatic,
        ),
        checkbox("Asian pips", None, move || library.with(|library| library.asian_pips), set_asian),
        button("Reset", "", reset),
    ])
}
