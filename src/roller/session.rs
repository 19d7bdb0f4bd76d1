//! The state of the roller, and what each gesture does to it.

use std::sync::Arc;

use pips_engine::{AdvantageError, Entropy, Expression, Mark, ParseError, Reading, Roll, Throw};

use super::form::{Fault, Form, Key};
use super::summary;
use crate::store::Entry;

/// What the form comes to.
#[derive(Debug, Clone, PartialEq)]
pub struct Setup {
    /// The notation, if there is any.
    pub reading: Option<Result<Reading, ParseError>>,
    /// Before the d20 mode applies.
    pub dice: Option<Expression>,
    /// What Roll would roll.
    pub expression: Option<Expression>,
    pub faults: Vec<Fault>,
    pub advantage_error: Option<AdvantageError>,
}

impl Setup {
    fn of(form: &Form) -> Self {
        let reading = form.has_notation().then(|| pips_engine::parse(form.get(Key::Notation)));
        let dice = match &reading {
            Some(Ok(reading)) => Ok(reading.expression.clone()),
            Some(Err(error)) => Err(vec![(Key::Notation, error.to_string())]),
            None => form.dice(),
        };
        let mut setup = Self {
            reading,
            dice: dice.clone().ok(),
            expression: None,
            faults: dice.err().unwrap_or_default(),
            advantage_error: None,
        };
        match form.mode().map(|mode| setup.dice.as_ref().map(|dice| dice.with_mode(mode))) {
            Ok(Some(Ok(expression))) => setup.expression = Some(expression),
            Ok(Some(Err(error))) => {
                setup.faults.push((Key::Mode, error.to_string()));
                setup.advantage_error = Some(error);
            }
            Ok(None) => {}
            Err(fault) => setup.faults.push(fault),
        }
        setup
    }
}

/// A die on the table: its throw, and its place in that.
pub type Seat = (usize, usize);

#[derive(Debug, Clone)]
pub struct Session {
    pub form: Form,
    pub setup: Setup,
    /// Always from the present setup. Empty until that is rolled.
    pub throws: Arc<[Throw]>,
    pub held: Vec<Seat>,
    /// The throw whose odds are shown, or before a roll, the place that it will have.
    pub selected: usize,
    /// Of the saved roll that the setup came from.
    pub name: String,
    /// Why the last gesture did nothing.
    pub notice: String,
    pub rolls_made: usize,
    /// Whether the dice were chosen, rather than being the defaults.
    pub is_chosen: bool,
    /// Whether the tray was emptied, which is no error until someone tries to roll it.
    pub is_emptied: bool,
}

impl Session {
    pub fn new(form: Form) -> Self {
        let (setup, is_chosen) = (Setup::of(&form), !form.has_default_dice());
        let (name, notice) = Default::default();
        Self {
            form,
            setup,
            throws: Arc::default(),
            held: Vec::new(),
            selected: 0,
            name,
            notice,
            rolls_made: 0,
            is_chosen,
            is_emptied: false,
        }
    }

    /// Changes the form, and puts away a result that no longer belongs to it.
    pub fn edit(&mut self, change: &dyn Fn(&mut Form)) {
        change(&mut self.form);
        let setup = Setup::of(&self.form);
        if setup.expression != self.setup.expression {
            self.put_dice_away();
            self.selected = 0;
            self.name.clear();
        }
        self.setup = setup;
        self.is_chosen |= !self.form.has_default_dice();
        self.is_emptied = false;
        self.notice.clear();
    }

    pub fn reset(&mut self) {
        *self = Self { rolls_made: self.rolls_made, ..Self::new(Form::default()) };
    }

    /// Replaces the whole setup with a roll from history, the gallery or the saved rolls.
    pub fn load(&mut self, notation: &str, name: &str) {
        self.edit(&|form| {
            form.set(Key::Mode, "off");
            match notation.parse() {
                Ok(expression) => form.show(&expression),
                Err(_) => form.set(Key::Notation, notation),
            }
        });
        self.put_dice_away();
        self.is_chosen = true;
        name.clone_into(&mut self.name);
    }

    /// Rolls all but the held dice, and gives the entry for history.
    pub fn roll(&mut self, entropy: &mut dyn Entropy) -> Option<Entry> {
        self.is_emptied = false;
        let expression = self.setup.expression.as_ref()?;
        let held: Vec<_> =
            self.held.iter().filter_map(|&(throw, die)| self.throws.get(throw)?.dice().get(die).cloned()).collect();
        let throws = match expression.roll_holding(&held, entropy) {
            Ok(throws) => throws,
            Err(error) => {
                self.put_dice_away();
                self.notice = error.to_string();
                return None;
            }
        };
        let entry = Entry {
            name: self.name.clone(),
            notation: expression.to_string(),
            faces: summary::stored_faces(&throws),
            total: summary::totals(&throws),
        };
        self.held = summary::seated(&throws).filter(|(_, die)| die.is(Mark::Held)).map(|(seat, _)| seat).collect();
        self.throws = throws.into();
        self.rolls_made += 1;
        self.notice.clear();
        Some(entry)
    }

    /// Whether a setting that has just been committed calls for a roll.
    pub fn wants_roll(&self) -> bool {
        self.form.rolls_automatically && self.throws.is_empty()
    }

    pub fn switch_hold(&mut self, seat: Seat) {
        match self.held.iter().position(|&held| held == seat) {
            Some(place) => drop(self.held.remove(place)),
            None => self.held.push(seat),
        }
    }

    pub fn fault(&self, key: Key) -> String {
        let fault = self.setup.faults.iter().find(|fault| fault.0 == key && !self.is_emptied);
        fault.map(|fault| fault.1.clone()).unwrap_or_default()
    }

    /// Each roll once for each time that it is thrown.
    pub fn repeated_rolls(&self) -> impl Iterator<Item = &Roll> {
        self.setup
            .expression
            .iter()
            .flat_map(Expression::rolls)
            .flat_map(|roll| std::iter::repeat_n(roll, roll.repeats() as usize))
    }

    pub fn selected_roll(&self) -> Option<&Roll> {
        self.repeated_rolls().nth(self.selected)
    }

    /// The total to mark on the odds. Those are for a whole roll, so not if any dice were held.
    pub fn marked_total(&self) -> Option<i64> {
        let throw = self.throws.get(self.selected)?;
        throw.total().filter(|_| !throw.dice().iter().any(|die| die.is(Mark::Held)))
    }

    fn put_dice_away(&mut self) {
        self.throws = Arc::default();
        self.held.clear();
    }
}

#[cfg(test)]
mod tests {
    use pips_engine::Seeded;

    use super::*;

    fn session(address: &str) -> Session {
        Session::new(Form::from_link(&crate::link::Link::parse(address)))
    }

    #[test]
    fn a_total_is_never_beside_a_setup_that_did_not_produce_it() {
        let mut session = session("");
        session.roll(&mut Seeded::new(1)).unwrap();
        session.edit(&|form| form.set(Key::AtLeast, "8"));
        session.edit(&|form| form.set(Key::Count, " 2"));
        assert!(!session.wants_roll());
        session.edit(&|form| form.set(Key::Count, "3"));
        assert!(session.throws.is_empty() && session.wants_roll());
    }

    #[test]
    fn notation_overrides_fields_that_would_block_the_roll() {
        assert_eq!(session("?count=0").roll(&mut Seeded::new(1)), None);
        assert_eq!(
            session("?count=0&notation=d20+5&mode=adv").roll(&mut Seeded::new(1)).unwrap().notation,
            "2d20kh1+5"
        );
    }

    #[test]
    fn held_dice_stay_held_and_history_says_so() {
        let (mut session, mut source) = (session("?count=3"), Seeded::new(1));
        session.roll(&mut source);
        let face = session.throws[0].dice()[1].face();
        session.switch_hold((0, 1));
        for _ in 0..5 {
            assert_eq!(session.roll(&mut source).unwrap().faces.split(", ").nth(1).unwrap(), format!("{face} (held)"));
        }
        assert_eq!(session.marked_total(), None);
    }

    #[test]
    fn history_holds_a_bounded_number_of_faces() {
        for notation in ["1000d6", "1000#1d6"] {
            let entry = session(&format!("?notation={notation}")).roll(&mut Seeded::new(1)).unwrap();
            assert!(entry.faces.ends_with("and 960 more") && entry.total.len() < 300, "{entry:?}");
        }
    }
}
