//! The roller's fields as typed, and the roll that they come to.

use pips_engine::text::{plain, whole_number};
use pips_engine::{Expression, Mode, limits};

use crate::link::{Link, canonical};

pub const DICE: [(&str, &str); 8] = [
    ("4", "d4"),
    ("6", "d6"),
    ("8", "d8"),
    ("10", "d10"),
    ("12", "d12"),
    ("20", "d20"),
    ("100", "d100"),
    ("custom", "Custom sides"),
];
pub const MODES: [(&str, &str); 3] =
    [("off", "Normal"), ("adv", "Advantage: keep highest"), ("dis", "Disadvantage: keep lowest")];
const MOST_DICE: i64 = 20;
const MOST_SIDES: i64 = 1_000;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Key {
    Count,
    Die,
    Sides,
    Modifier,
    Notation,
    Mode,
    AtLeast,
}

/// Each field's name and default, in the order of [`Key`].
const FIELDS: [(&str, &str); 7] =
    [("count", "2"), ("die", "6"), ("sides", "6"), ("mod", "0"), ("notation", ""), ("mode", "off"), ("atleast", "")];

impl Key {
    pub fn name(self) -> &'static str {
        FIELDS[self as usize].0
    }

    pub fn label(self) -> &'static str {
        match self {
            Self::Count => "Number of dice",
            Self::Die => "Die type",
            Self::Sides => "Custom sides",
            Self::Modifier => "Modifier",
            Self::Notation => "Dice notation (optional)",
            Self::Mode => "d20 roll mode",
            Self::AtLeast => "Chance of at least …",
        }
    }
}

/// A field that is wrong, and why.
pub type Fault = (Key, String);

#[derive(Debug, Clone, PartialEq)]
pub struct Form {
    texts: [String; FIELDS.len()],
    pub rolls_automatically: bool,
}

impl Default for Form {
    fn default() -> Self {
        Self::from_link(&Link::default())
    }
}

impl Form {
    pub fn from_link(link: &Link) -> Self {
        let is_off = link.get("auto").is_some_and(|auto| plain(auto) == "off");
        let mut form =
            Self { texts: FIELDS.map(|(key, default)| link.text(key, default)), rolls_automatically: !is_off };
        for (key, options) in [(Key::Die, &DICE[..]), (Key::Mode, &MODES)] {
            let typed = plain(form.get(key));
            let is_meant =
                |(value, label): &&(&str, &str)| typed == *value || plain(label).split(':').next() == Some(&typed);
            if let Some((value, _)) = options.iter().find(is_meant) {
                form.set(key, value);
            }
        }
        form
    }

    pub fn to_link(&self) -> Link {
        let (mut link, mut texts) = (Link::default(), self.texts.clone());
        texts[Key::Notation as usize] = canonical(self.get(Key::Notation));
        FIELDS.into_iter().zip(&texts).for_each(|((key, default), text)| link.push_unless(key, text, default));
        if !self.rolls_automatically {
            link.push("auto", "off");
        }
        link
    }

    pub fn get(&self, key: Key) -> &str {
        &self.texts[key as usize]
    }

    pub fn set(&mut self, key: Key, text: &str) {
        text.clone_into(&mut self.texts[key as usize]);
    }

    pub fn has_notation(&self) -> bool {
        self.get(Key::Notation).chars().any(|c| !c.is_whitespace())
    }

    pub fn has_default_dice(&self) -> bool {
        [Key::Count, Key::Die, Key::Notation].into_iter().all(|key| self.get(key) == FIELDS[key as usize].1)
    }

    /// Shows `expression` in the four fields if they can hold it, and else as notation.
    pub fn show(&mut self, expression: &Expression) {
        let fits = |&(count, sides, _): &(u32, u32, i64)| {
            (1..=MOST_DICE).contains(&count.into()) && (2..=MOST_SIDES).contains(&sides.into())
        };
        let Some((count, sides, modifier)) = expression.as_dice().filter(fits) else {
            return self.set(Key::Notation, &expression.to_string());
        };
        let sides = sides.to_string();
        if DICE.iter().any(|(value, _)| *value == sides) {
            self.set(Key::Die, &sides);
        } else {
            self.set(Key::Die, "custom");
            self.set(Key::Sides, &sides);
        }
        self.set(Key::Count, &count.to_string());
        self.set(Key::Modifier, &modifier.to_string());
        self.set(Key::Notation, "");
    }

    fn number(&self, key: Key, least: i64, most: i64) -> Result<i64, Fault> {
        whole_number(self.get(key), least..=most).map_err(|error| (key, error.to_string()))
    }

    pub fn modifier(&self) -> Result<i64, Fault> {
        if self.get(Key::Modifier).trim().is_empty() {
            Ok(0)
        } else {
            self.number(Key::Modifier, -limits::NUMBER, limits::NUMBER)
        }
    }

    /// The dice of the four fields.
    pub fn dice(&self) -> Result<Expression, Vec<Fault>> {
        let sides = match self.get(Key::Die) {
            "custom" => self.number(Key::Sides, 2, MOST_SIDES),
            die if DICE.iter().any(|(value, _)| *value == die) => self.number(Key::Die, 2, MOST_SIDES),
            _ => Err((
                Key::Die,
                "That is not a die type. Choose d4, d6, d8, d10, d12, d20, d100 or custom sides.".to_owned(),
            )),
        };
        match [self.number(Key::Count, 1, MOST_DICE), sides, self.modifier()] {
            [Ok(count), Ok(sides), Ok(modifier)] => Expression::dice(count as u32, sides as u32, modifier)
                .map_err(|error| vec![(Key::Count, error.to_string())]),
            numbers => Err(numbers.into_iter().filter_map(Result::err).collect()),
        }
    }

    pub fn mode(&self) -> Result<Mode, Fault> {
        let place = MODES.iter().position(|(value, _)| *value == self.get(Key::Mode));
        let unknown = || (Key::Mode, "That is not a roll mode. Choose normal, advantage or disadvantage.".to_owned());
        place.map(|place| [Mode::Normal, Mode::Advantage, Mode::Disadvantage][place]).ok_or_else(unknown)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn form(address: &str) -> Form {
        Form::from_link(&Link::parse(address))
    }

    #[test]
    fn a_link_leaves_out_defaults_and_restores_the_rest() {
        assert_eq!(Form::default().to_link().address(), "");
        let address = "?count=1&die=custom&sides=7&mod=-2&notation=1d20&mode=adv&atleast=5&auto=off";
        assert_eq!(form(address).to_link().address(), address);
        assert_eq!(form("?die=D20&mode=Advantage").to_link().address(), "?die=20&mode=adv");
    }

    #[test]
    fn a_link_holds_the_canonical_spelling_or_else_what_was_typed() {
        assert_eq!(form("?notation=2W6r1").to_link().address(), "?notation=2d6rr1");
        assert_eq!(form("?notation=2W").to_link().address(), "?notation=2W");
    }

    #[test]
    fn every_wrong_field_is_named() {
        let keys: Vec<Key> =
            form("?count=21&die=7&mod=1,5").dice().unwrap_err().into_iter().map(|fault| fault.0).collect();
        assert_eq!(keys, [Key::Count, Key::Die, Key::Modifier]);
        assert_eq!(form("?count= ３ &sides=bad&mod=").dice().unwrap().to_string(), "3d6");
    }
}
