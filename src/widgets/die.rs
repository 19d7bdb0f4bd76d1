//! Dice, drawn and put into words.

use pips_engine::{Die, DieKind, Mark};

use super::shapes::{self, Shape};
use super::{Part, el};
use crate::format::{grouped, shortened};

const MARKS: [(Mark, &str); 10] = [
    (Mark::Held, "held"),
    (Mark::Added, "added"),
    (Mark::Rerolled, "rerolled"),
    (Mark::Exploded, "exploded"),
    (Mark::Kept, "kept"),
    (Mark::Dropped, "dropped"),
    (Mark::Success, "success"),
    (Mark::Failure, "failure"),
    (Mark::Critical, "critical"),
    (Mark::Fumble, "fumble"),
];

/// A thrown die in words.
pub struct Face<'a>(pub &'a Die);

impl Face<'_> {
    pub fn name(&self) -> String {
        self.0.word().map_or_else(|| grouped(self.0.face()), |word| shortened(word, 40))
    }

    /// What happened to it.
    pub fn marks(&self) -> Vec<String> {
        let changed = (self.0.value() != self.0.face()).then(|| format!("as {}", grouped(self.0.value())));
        MARKS.into_iter().filter(|(mark, _)| self.0.is(*mark)).map(|(_, word)| word.to_owned()).chain(changed).collect()
    }

    /// Such as "4 (dropped)", or with `glyphs`, "⚃ (dropped)".
    pub fn text(&self, glyphs: bool) -> String {
        let glyph = ["⚀", "⚁", "⚂", "⚃", "⚄", "⚅"].get((self.0.face() as usize).wrapping_sub(1));
        let name = glyph
            .filter(|_| glyphs && self.0.kind() == DieKind::Sides(6))
            .map_or_else(|| self.name(), |glyph| (*glyph).to_owned());
        let marks = self.marks();
        if marks.is_empty() { name } else { format!("{name} ({})", marks.join(", ")) }
    }

    pub fn natural(&self) -> Option<&'static str> {
        let counts = self.0.kind() == DieKind::Sides(20) && !self.0.is(Mark::Dropped) && !self.0.is(Mark::Rerolled);
        [(20, "natural-20"), (1, "natural-1")]
            .into_iter()
            .find(|&(face, _)| counts && face == self.0.face())
            .map(|(_, name)| name)
    }
}

/// The picture of a thrown die.
pub fn die(die: &Die, asian_pips: bool) -> Part {
    let face = die.face();
    match die.kind() {
        DieKind::Sides(6) => {
            let class = match (asian_pips, face) {
                (true, 1) => "pips red large",
                (true, 4) => "pips red",
                _ => "pips",
            };
            picture(shapes::shape(die.kind()), Some((class, shapes::pips(face, asian_pips))), String::new(), false)
        }
        DieKind::Fudge => {
            let sign = ["M30 50h40", "", "M30 50h40M50 30v40"][(face + 1) as usize];
            picture(shapes::shape(die.kind()), Some(("sign", sign.to_owned())), String::new(), false)
        }
        DieKind::Percentile => {
            let (tens, units) = (face / 10 % 10, face % 10);
            Part::all(vec![
                picture(shapes::D10, None, format!("{tens}0"), false),
                picture(shapes::D10, None, units.to_string(), matches!(units, 6 | 9)),
            ])
        }
        kind => {
            let could_be_upside_down =
                matches!(face, 6 | 9) && die.word().is_none() && !matches!(kind, DieKind::Sides(..9));
            picture(shapes::shape(kind), None, Face(die).name().replace(',', ""), could_be_upside_down)
        }
    }
}

/// A die that has not been thrown.
pub fn die_shape(kind: DieKind) -> Part {
    let name = match kind {
        DieKind::Sides(sides) => format!("d{sides}"),
        DieKind::Percentile => "d%".to_owned(),
        DieKind::Fudge => "dF".to_owned(),
        _ => "?".to_owned(),
    };
    picture(shapes::shape(kind), None, name, false)
}

fn picture(shape: Shape, strokes: Option<(&'static str, String)>, label: String, is_underlined: bool) -> Part {
    let label = shortened(&label, 9);
    let size = match label.chars().count() {
        ..=1 => 40,
        2 => 33,
        long => 150 / (long + 3) + 2,
    };
    let (class, strokes) = strokes.unwrap_or_default();
    let path = |class, outline| el("path").class(class).attr("d", outline).done();
    let number = el("text").attrs(&[("x", "50"), ("y", shape.middle), ("font-size", &size.to_string())]);
    el("svg").attrs(&[("viewBox", "0 0 100 100"), ("aria-hidden", "true")]).holding(vec![
        path("body", shape.body),
        path("edges", shape.edges),
        path(class, &strokes),
        number.attr_if(is_underlined, "text-decoration", "underline").text(&label),
    ])
}
