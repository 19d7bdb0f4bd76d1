//! An expression said in plain words.

use super::canonical::arguments;
use crate::expr::{
    Comparison, Condition, Conditions, End, Explosion, Expression, Faces, Modifier, Node, Operator, Pool, Roll,
    Rounding, Selection,
};
use crate::text::grouped;

pub(super) const NUMBER_WORDS: [&str; 13] =
    ["no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve"];

impl Expression {
    /// What will be rolled, such as "Roll four d6, drop the lowest, add 2".
    pub fn in_words(&self) -> String {
        let mut sentence = self.rolls.iter().map(roll).collect::<Vec<_>>().join("; then ");
        sentence[..1].make_ascii_uppercase();
        sentence
    }
}

fn roll(roll: &Roll) -> String {
    let mut first = &roll.node;
    while let Node::Binary(operator, left, _) = first
        && !matches!(operator, Operator::Min | Operator::Max)
    {
        first = left;
    }
    let verb = if matches!(first.unlabelled(), Node::Dice(_)) { "roll" } else { "take" };
    let mut words = format!("{verb} {}", steps(&roll.node));
    match roll.repeats {
        1 => {}
        2 => words += ", twice over",
        times => words += &format!(", {} times over", counted(times.into())),
    }
    if let Some(label) = &roll.label {
        words += &format!(" (“{label}”)");
    }
    words
}

/// A first value, and then what is done to it.
fn steps(node: &Node) -> String {
    match node {
        Node::Number(number) => grouped(*number),
        Node::Dice(pool) => dice(pool),
        Node::Negate(inner) => format!("minus {}", value(inner)),
        Node::Abs(inner) => format!("the absolute value of {}", value(inner)),
        Node::Labelled(inner, label) => format!("{} (“{label}”)", steps(inner)),
        Node::Group(members, selections) => {
            let selected: String = selections.iter().map(|selection| format!(", {}", select(*selection))).collect();
            format!("the totals of {}{selected}", list(members.iter().collect()))
        }
        Node::Binary(operator, left, right) => {
            let (verb, after) = match operator {
                Operator::Min => return format!("the lowest of {}", list(arguments(*operator, left, right))),
                Operator::Max => return format!("the highest of {}", list(arguments(*operator, left, right))),
                Operator::Test(comparison) => {
                    return format!("{}, succeed on a total of {}", steps(left), compared(*comparison, &value(right)));
                }
                Operator::Add => ("add", ""),
                Operator::Subtract => ("subtract", ""),
                Operator::Multiply => ("multiply by", ""),
                Operator::Divide(Rounding::Down) => ("divide by", " and round down"),
                Operator::Divide(Rounding::Up) => ("divide by", " and round up"),
                Operator::Divide(Rounding::HalfUp) => ("divide by", " and round to the nearest"),
            };
            format!("{}, {verb} {}{after}", steps(left), value(right))
        }
    }
}

/// As one operand: in brackets, if it takes several steps.
fn value(node: &Node) -> String {
    let words = steps(node);
    if words.contains(", ") { format!("({words})") } else { words }
}

fn list(nodes: Vec<&Node>) -> String {
    nodes.into_iter().map(value).collect::<Vec<_>>().join(" and ")
}

fn dice(pool: &Pool) -> String {
    let noun = |name: &str| format!("{name} {}", if pool.count == Node::Number(1) { "die" } else { "dice" });
    let die = match pool.faces {
        Faces::Percentile => noun("percentile"),
        Faces::Fudge => noun("Fudge"),
        _ => pool.faces.to_string(),
    };
    let mut clauses = vec![match &pool.count {
        Node::Number(count) => format!("{} {die}", counted(*count)),
        count => format!("as many {die} as the total of {}", value(count)),
    }];
    clauses.extend(pool.modifiers.iter().map(modifier));

    let (success, failure) = if pool.marks_criticals() {
        ("mark a critical on", "mark a fumble on")
    } else {
        ("count each", "take one off for each")
    };
    for (verb, on) in [(success, &pool.tally.success), (failure, &pool.tally.failure)] {
        if !on.0.is_empty() {
            clauses.push(format!("{verb} {}", conditions(on)));
        }
    }
    clauses.join(", ")
}

fn modifier(modifier: &Modifier) -> String {
    match modifier {
        Modifier::Select(selection) => select(*selection),
        Modifier::Explode(how, on) => {
            let manner = match how {
                Explosion::Add => "",
                Explosion::Once => " once",
                Explosion::Compound => " into the same die",
                Explosion::Penetrate => " with 1 off each added die",
            };
            format!("explode on {}{manner}", conditions(on))
        }
        Modifier::Reroll { once: true, on } => format!("reroll {} once", conditions(on)),
        Modifier::Reroll { once: false, on } => format!("reroll {} until it stops", conditions(on)),
        Modifier::AtLeast(floor) => format!("raise each die to at least {}", grouped(*floor)),
        Modifier::AtMost(ceiling) => format!("hold each die to at most {}", grouped(*ceiling)),
    }
}

fn select(selection: Selection) -> String {
    let (verb, end, number) = match selection {
        Selection::Keep(end, number) => ("keep", end, number),
        Selection::Drop(end, number) => ("drop", end, number),
    };
    let end = if end == End::Highest { "highest" } else { "lowest" };
    match number {
        0 => format!("{verb} none"),
        1 => format!("{verb} the {end}"),
        _ => format!("{verb} the {end} {}", counted(number.into())),
    }
}

fn conditions(on: &Conditions) -> String {
    let each = on.0.iter().map(|&Condition(comparison, target)| compared(comparison, &grouped(target)));
    each.collect::<Vec<_>>().join(" or ")
}

fn compared(comparison: Comparison, target: &str) -> String {
    let (before, after) = match comparison {
        Comparison::Less => ("less than ", ""),
        Comparison::AtMost => ("", " or less"),
        Comparison::Equal => ("", ""),
        Comparison::AtLeast => ("", " or more"),
        Comparison::Greater => ("more than ", ""),
    };
    [before, target, after].concat()
}

fn counted(count: i64) -> String {
    NUMBER_WORDS.get(count as usize).map_or_else(|| grouped(count), |word| (*word).to_owned())
}
