//! Keywords and effects, however they are spelled.

use super::amount::Amount;
use crate::text::{plain, tidy, whole_number};

#[derive(Debug, Clone, PartialEq)]
pub(super) struct Keyword {
    pub typed: String,
    pub rule: Rule,
    /// The targets to which it is limited.
    pub against: Option<Targets>,
}

/// Units that have any of `kinds`, or with `negated`, none of them.
#[derive(Debug, Clone, PartialEq)]
pub(super) struct Targets {
    pub negated: bool,
    pub kinds: Vec<String>,
}

#[derive(Debug, Clone, PartialEq)]
pub(super) enum Rule {
    Is(Trait),
    Adds(Extra, Amount),
    Threshold(Threshold, u32),
    /// Anything else, in plain letters: a kind of unit, or a keyword that is not known.
    Other(String),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Trait {
    Lethal,
    DeclineLethal,
    Devastating,
    Torrent,
    Heavy,
    Lance,
    Precision,
    Indirect,
    Plunging,
    Psychic,
    IgnoresCover,
    IgnoresArmour,
    Better(Step),
    Worse(Step),
    Reroll(Step, Reroll),
    Stealth,
    LessDamage,
    HalfDamage,
    Character,
    /// Known, but it does not bear on one attack.
    Inert,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Step {
    Hit,
    Wound,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Reroll {
    Ones,
    Failures,
    AllButCriticals,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Extra {
    Sustained,
    RapidFire,
    Melta,
    Blast,
    Cleave,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Threshold {
    Critical(Step),
    FeelNoPain,
}

/// Names as [`squeezed`] leaves them.
const TRAITS: [(&str, Trait); 36] = [
    ("lethalhit", Trait::Lethal),
    ("declinelethalhit", Trait::DeclineLethal),
    ("devastatingwound", Trait::Devastating),
    ("torrent", Trait::Torrent),
    ("heavy", Trait::Heavy),
    ("lance", Trait::Lance),
    ("precision", Trait::Precision),
    ("indirectfire", Trait::Indirect),
    ("plungingfire", Trait::Plunging),
    ("psychic", Trait::Psychic),
    ("ignorecover", Trait::IgnoresCover),
    ("ignorearmour", Trait::IgnoresArmour),
    ("ignorearmor", Trait::IgnoresArmour),
    ("+1hit", Trait::Better(Step::Hit)),
    ("-1hit", Trait::Worse(Step::Hit)),
    ("+1wound", Trait::Better(Step::Wound)),
    ("-1wound", Trait::Worse(Step::Wound)),
    ("rerollhit", Trait::Reroll(Step::Hit, Reroll::Failures)),
    ("rerollhit1", Trait::Reroll(Step::Hit, Reroll::Ones)),
    ("fishforcriticalhit", Trait::Reroll(Step::Hit, Reroll::AllButCriticals)),
    ("twinlinked", Trait::Reroll(Step::Wound, Reroll::Failures)),
    ("rerollwound", Trait::Reroll(Step::Wound, Reroll::Failures)),
    ("rerollwound1", Trait::Reroll(Step::Wound, Reroll::Ones)),
    ("fishforcriticalwound", Trait::Reroll(Step::Wound, Reroll::AllButCriticals)),
    ("stealth", Trait::Stealth),
    ("-1damage", Trait::LessDamage),
    ("halfdamage", Trait::HalfDamage),
    ("character", Trait::Character),
    ("assault", Trait::Inert),
    ("pistol", Trait::Inert),
    ("closequarter", Trait::Inert),
    ("hazardou", Trait::Inert),
    ("extraattack", Trait::Inert),
    ("oneshot", Trait::Inert),
    ("lethal", Trait::Lethal),
    ("devastating", Trait::Devastating),
];

const EXTRAS: [(&str, Extra); 6] = [
    ("sustainedhit", Extra::Sustained),
    ("sustained", Extra::Sustained),
    ("rapidfire", Extra::RapidFire),
    ("melta", Extra::Melta),
    ("blast", Extra::Blast),
    ("cleave", Extra::Cleave),
];

const THRESHOLDS: [(&str, Threshold); 4] = [
    ("criticalhit", Threshold::Critical(Step::Hit)),
    ("criticalwound", Threshold::Critical(Step::Wound)),
    ("feelnopain", Threshold::FeelNoPain),
    ("fnp", Threshold::FeelNoPain),
];

/// The most that a keyword may add.
const MOST_ADDED: i64 = 20;

/// Each keyword once, since none stacks with itself.
pub(super) fn read_all(typed: &str) -> Vec<Keyword> {
    let mut keywords: Vec<Keyword> = Vec::new();
    for keyword in typed.split([',', ';', '，']).filter(|part| !plain(part).is_empty()).map(read) {
        if !keywords.iter().any(|earlier| (&earlier.rule, &earlier.against) == (&keyword.rule, &keyword.against)) {
            keywords.push(keyword);
        }
    }
    keywords
}

pub(super) fn all_known(typed: &str) -> bool {
    typed.split(',').all(|part| !matches!(read(part).rule, Rule::Other(_)))
}

fn read(typed: &str) -> Keyword {
    let text = plain(typed).replace('*', "");
    let (name, condition) = text.split_once(':').unwrap_or((&text, ""));
    let (rule, against) = match name.trim().strip_prefix("anti").and_then(|rest| rest.rsplit_once(' ')) {
        Some((kinds, needed)) => (threshold(Threshold::Critical(Step::Wound), needed), targets(kinds)),
        None => (rule(name.trim()), targets(condition)),
    };
    Keyword { typed: tidy(typed), rule: rule.unwrap_or_else(|| Rule::Other(squeezed(&text))), against }
}

fn rule(text: &str) -> Option<Rule> {
    if let Some(name) = named(&TRAITS, text) {
        return Some(Rule::Is(name));
    }
    if let Some(extra @ (Extra::Blast | Extra::Cleave)) = named(&EXTRAS, text) {
        return Some(Rule::Adds(extra, Amount::fixed(1)));
    }
    // The value starts at the first digit, or at a D just before it.
    let digit = text.find(|c: char| c.is_ascii_digit())?;
    let (name, value) = text.split_at(if text[..digit].ends_with(" d") { digit - 1 } else { digit });
    match named(&EXTRAS, name) {
        Some(extra) => Some(Rule::Adds(extra, Amount::read(value, 1..=MOST_ADDED)?)),
        None => threshold(named(&THRESHOLDS, name)?, value),
    }
}

fn named<T: Copy>(names: &[(&str, T)], text: &str) -> Option<T> {
    let text = squeezed(text);
    names.iter().find(|(name, _)| *name == text).map(|&(_, meaning)| meaning)
}

fn threshold(kind: Threshold, needed: &str) -> Option<Rule> {
    Some(Rule::Threshold(kind, whole_number(needed.trim_end_matches('+'), 2..=6).ok()? as u32))
}

fn targets(text: &str) -> Option<Targets> {
    let text = text.trim_matches(['-', ' ']);
    let others = text.strip_prefix("non-").or(text.strip_prefix("non "));
    let kinds = others.unwrap_or(text).split('/').map(squeezed).collect();
    (!text.is_empty()).then_some(Targets { negated: others.is_some(), kinds })
}

/// Without spaces, hyphens, plurals or "to", so that "Re-roll Hits" and "reroll hit" are one.
fn squeezed(text: &str) -> String {
    let words = text.split([' ', '-']).filter(|word| *word != "to").map(|word| word.strip_suffix('s').unwrap_or(word));
    [if text.starts_with('-') { "-" } else { "" }].into_iter().chain(words).collect()
}

/// The questions that the rules ask of a list of keywords.
pub(super) struct Keywords<'a>(pub Vec<&'a Rule>);

impl Keywords<'_> {
    pub fn has(&self, wanted: Trait) -> bool {
        self.0.contains(&&Rule::Is(wanted))
    }

    /// The largest, on average, if it is given more than once.
    pub fn adds(&self, wanted: Extra) -> Amount {
        let amounts = self.0.iter().filter_map(|rule| match rule {
            Rule::Adds(extra, amount) if *extra == wanted => Some(amount),
            _ => None,
        });
        amounts.max_by_key(|amount| amount.least() + amount.most()).cloned().unwrap_or_default()
    }

    /// The easiest, if it is given more than once.
    pub fn threshold(&self, wanted: Threshold) -> Option<u32> {
        (2..=6).find(|&needed| self.0.contains(&&Rule::Threshold(wanted, needed)))
    }

    pub fn reroll(&self, step: Step) -> Option<Reroll> {
        [Reroll::AllButCriticals, Reroll::Failures, Reroll::Ones]
            .into_iter()
            .find(|&reroll| self.has(Trait::Reroll(step, reroll)))
    }
}

impl Keyword {
    /// Its name as a kind of unit, for Anti and other conditions to match.
    pub fn kind(&self) -> String {
        squeezed(&plain(&self.typed))
    }
}
