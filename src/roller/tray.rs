//! Building a roll by tapping. None of this ever rolls.

use pips_engine::{DieKind, Expression, ParseError};

use super::Roller;
use super::form::Key;
use super::session::Session;
use crate::format::grouped;
use crate::widgets::{Part, block, button, die_shape, el, labelled_button, line, text};

const SIDES: [u32; 7] = [4, 6, 8, 10, 12, 20, 100];

impl Session {
    fn add_die(&mut self, sides: u32) {
        let is_fresh = !self.is_chosen || self.is_emptied;
        let first_die = Expression::dice(1, sides, self.form.modifier().unwrap_or(0));
        self.rebuild(if is_fresh {
            Some(first_die)
        } else {
            self.setup.dice.as_ref().map(|dice| dice.with_die(sides))
        });
        self.is_chosen = true;
    }

    fn remove_die(&mut self, sides: u32) {
        let Some(dice) = self.setup.dice.clone() else { return };
        match dice.without_die(sides) {
            Some(fewer) => self.rebuild(Some(Ok(fewer))),
            None => self.empty(dice.modifier()),
        }
        self.is_chosen = true;
    }

    fn step_modifier(&mut self, step: i64) {
        let modifier = self.modifier() + step;
        if self.is_emptied {
            self.empty(modifier);
        } else {
            self.rebuild(self.setup.dice.as_ref().map(|dice| dice.with_modifier(modifier)));
        }
    }

    fn empty(&mut self, modifier: i64) {
        self.edit(&|form| {
            form.set(Key::Count, "0");
            form.set(Key::Modifier, &modifier.to_string());
            form.set(Key::Notation, "");
        });
        self.is_emptied = true;
    }

    fn modifier(&self) -> i64 {
        self.setup.dice.as_ref().map_or_else(|| self.form.modifier().unwrap_or(0), Expression::modifier)
    }

    /// Text with an error in it is left for its author to mend, not written over.
    fn rebuild(&mut self, edited: Option<Result<Expression, ParseError>>) {
        match edited {
            Some(Ok(dice)) => self.edit(&|form| form.show(&dice)),
            Some(Err(error)) => self.notice = error.to_string(),
            None => "Mend the field below, or clear the dice first.".clone_into(&mut self.notice),
        }
    }
}

pub fn tray(roller: Roller) -> Part {
    let slot = |sides: u32| {
        let count = move || roller.read(|session| session.setup.dice.as_ref().map_or(0, |dice| dice.dice_of(sides)));
        let badge = el("b").live_text(move || count().to_string());
        el("div").live("class", move || Some(if count() > 0 { "slot used" } else { "slot" }.to_owned())).holding(vec![
            labelled_button(die_shape(DieKind::Sides(sides)), &format!("Add a d{sides}"), "die", move || {
                roller.tap(&|session| session.add_die(sides))
            }),
            badge,
            labelled_button(text("−"), &format!("Take away a d{sides}"), "fewer", move || {
                roller.tap(&|session| session.remove_die(sides))
            }),
        ])
    };
    let step = |sign: &str, label: &str, step| {
        labelled_button(text(sign), label, "", move || roller.tap(&|session| session.step_modifier(step)))
    };
    let signed = |modifier: i64| format!("{}{}", if modifier < 0 { "" } else { "+" }, grouped(modifier));
    let stepper = vec![
        step("−", "Subtract 1", -1),
        line("", move || signed(roller.read(Session::modifier))),
        step("+", "Add 1", 1),
    ];
    let clear = button("Clear dice", "", move || roller.tap(&|session| session.empty(0)));
    Part::all(vec![block("tray", SIDES.map(slot).into()), block("row spread", vec![block("stepper", stepper), clear])])
}

#[cfg(test)]
mod tests {
    use super::super::form::Form;
    use super::*;

    fn shown(session: &Session) -> String {
        session.form.to_link().address()
    }

    #[test]
    fn the_first_tap_replaces_the_default_dice_and_later_ones_add() {
        let mut session = Session::new(Form::default());
        session.step_modifier(1);
        (0..3).for_each(|_| session.add_die(6));
        assert_eq!(shown(&session), "?count=3&mod=1");
        session.add_die(20);
        assert_eq!(session.form.get(Key::Notation), "3d6+1d20+1");
        (0..3).for_each(|_| session.remove_die(6));
        assert_eq!(shown(&session), "?count=1&die=20&mod=1");
    }

    #[test]
    fn an_empty_tray_is_no_error_and_keeps_its_modifier() {
        let mut session = Session::new(Form::default());
        session.empty(0);
        session.step_modifier(-1);
        assert_eq!(session.fault(Key::Count), "");
        session.add_die(8);
        assert_eq!(shown(&session), "?count=1&die=8&mod=-1");
    }

    #[test]
    fn a_tap_never_loses_typed_text() {
        let mut session = Session::new(Form::default());
        session.edit(&|form| form.set(Key::Notation, "4d6kh3+"));
        session.add_die(6);
        assert_eq!((session.form.get(Key::Notation), session.notice.is_empty()), ("4d6kh3+", false));
    }
}
