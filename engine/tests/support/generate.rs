//! Random notation, from a seed.

use pips_engine::{Entropy, Seeded};

pub struct Generator {
    source: Seeded,
    pub faces: &'static [&'static str],
    pub most_dice: u32,
}

impl Generator {
    pub fn new(seed: u64) -> Self {
        let faces = &["4", "6", "8", "10", "20", "%", "F", "{1,1,2,5}", "{-2..3}", "{0,2:3,7}"];
        Self { source: Seeded::new(seed), faces, most_dice: 6 }
    }

    pub fn below(&mut self, bound: u32) -> u32 {
        self.source.next_u32().unwrap() % bound
    }

    pub fn pick<'a>(&mut self, choices: &[&'a str]) -> &'a str {
        choices[self.below(choices.len() as u32) as usize]
    }

    pub fn roll(&mut self, depth: u32) -> String {
        let kind = if depth == 0 { 0 } else { self.below(12) };
        let mut part = || self.roll(depth.saturating_sub(1));
        match kind {
            0..=2 => self.dice(),
            3 | 4 => {
                let (left, right) = (part(), part());
                format!("{left}{}{right}", self.pick(&["+", "-", "*", "+-"]))
            }
            5 => format!("({}){}{}", part(), self.pick(&["+", "-", "*", "/", "/-"]), 1 + self.below(4)),
            6 => {
                let (left, right) = (part(), part());
                format!("(({left}){}{right})", self.pick(&["<", "<=", "=", ">=", ">"]))
            }
            7 => {
                let (left, right) = (part(), part());
                format!("{}({left},{right})", self.pick(&["min", "max"]))
            }
            8 => {
                let inner = part();
                format!(
                    "{}(({inner})/{})",
                    self.pick(&["floor", "ceil", "round", "abs"]),
                    self.pick(&["2", "3", "-2", "1d2"])
                )
            }
            9 => format!(
                "{{{},{},{}}}{}",
                part(),
                part(),
                1 + self.below(4),
                self.pick(&["", "kh1", "kl1", "kh2", "dh1", "dh1dl1"])
            ),
            10 => format!("-({})[a label]", part()),
            _ => format!("(1d2){}", self.dice().trim_start_matches(char::is_numeric)),
        }
    }

    pub fn dice(&mut self) -> String {
        let mut dice = format!("{}d{}", 1 + self.below(self.most_dice), self.pick(self.faces));
        for _ in 0..self.below(4) {
            let on = format!("{}{}", self.pick(&["", "", "<=", ">=", ">", "<"]), 1 + self.below(4));
            dice += &match self.below(6) {
                0 | 1 => format!("{}{}", self.pick(&["kh", "kl", "dh", "dl"]), 1 + self.below(2)),
                2 => self.pick(&["!", "!o", "!!", "!p"]).to_owned(),
                3 => format!("{}{on}", self.pick(&["!", "!o", "!!", "!p"])),
                4 => format!("{}{on}", self.pick(&["ro", "rr"])),
                _ => format!("{}{}", self.pick(&["min", "max"]), 1 + self.below(3)),
            };
        }
        dice + self.pick(&["", "", "", "", "cs>=3", "cs2", "cs>=2cf1"])
    }

    /// Scraps of notation in any order.
    pub fn noise(&mut self) -> String {
        const SCRAPS: &str = "d|d|d6|2d6|1d20|dF|d%|0|1|2|6|20|1000|999999|99999999999999999999|+|-|*|/|(|)|{|}|[|]|[[|]]|,|;|#|:|.|..| | | \
            |!|!!|!p|x|o|k|kh|dl|r|ro|rr|min|max|cs|cf|f|<|>|=|>=|≥|−|×|６|w|-L|adv|dis|half|drop|fire|ceil(|abs(|é|🎲|\u{200b}|\n|/r";
        let scraps: Vec<&str> = SCRAPS.split('|').collect();
        (0..1 + self.below(8)).map(|_| self.pick(&scraps)).collect()
    }
}
