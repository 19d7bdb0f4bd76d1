//! The one spelling of an expression that reads back with no guess.

use std::fmt::{self, Display, Formatter};

use crate::expr::{
    Comparison, Condition, Conditions, End, Explosion, Expression, Faces, Modifier, Node, Operator, Pool, Roll,
    Rounding, Run, Selection,
};

impl Display for Expression {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        separated(f, &self.rolls, "; ")
    }
}

impl Display for Roll {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        if self.repeats > 1 {
            write!(f, "{}#", self.repeats)?;
        }
        self.node.fmt(f)?;
        self.label.iter().try_for_each(|label| write!(f, " [{label}]"))
    }
}

fn separated(f: &mut Formatter<'_>, items: &[impl Display], separator: &str) -> fmt::Result {
    items.iter().enumerate().try_for_each(|(place, item)| write!(f, "{}{item}", if place > 0 { separator } else { "" }))
}

/// How tightly a node holds together, loosest first.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Binding {
    Test,
    Sum,
    Product,
    Signed,
    Atom,
}

impl Node {
    fn binding(&self) -> Binding {
        match self {
            Self::Binary(Operator::Test(_), ..) => Binding::Test,
            Self::Binary(Operator::Add | Operator::Subtract, ..) => Binding::Sum,
            Self::Binary(Operator::Multiply | Operator::Divide(Rounding::Down), ..) => Binding::Product,
            Self::Negate(_) => Binding::Signed,
            _ => Binding::Atom,
        }
    }

    fn starts_with_minus(&self) -> bool {
        match self {
            Self::Negate(_) => true,
            Self::Binary(_, left, _) => {
                self.binding() < Binding::Atom && left.binding() >= self.binding() && left.starts_with_minus()
            }
            _ => false,
        }
    }

    /// Whether a comparison straight after it could be taken for a condition on its dice.
    fn would_capture(&self, comparison: Comparison) -> bool {
        let mut last = self;
        while let (Self::Binary(_, _, inner) | Self::Negate(inner), true) = (last, last.binding() < Binding::Atom) {
            last = inner;
        }
        matches!(last, Self::Dice(pool) if matches!(pool.modifiers.last(), Some(Modifier::Explode(..))))
            || matches!(self.unlabelled(), Self::Dice(pool) if pool.most_kept() > 1 || comparison.is_strict())
    }
}

/// A node, in brackets if the flag is set.
struct Bracketed<'a>(&'a Node, bool);

impl<'a> Bracketed<'a> {
    fn left(node: &'a Node, needed: Binding) -> Self {
        Self(node, node.binding() < needed)
    }

    /// A minus after another sign would merge with it.
    fn right(node: &'a Node, needed: Binding) -> Self {
        Self(node, node.binding() < needed || node.starts_with_minus())
    }
}

impl Display for Bracketed<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        if self.1 { write!(f, "({})", self.0) } else { self.0.fmt(f) }
    }
}

impl Display for Node {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self {
            Self::Number(number) => write!(f, "{number}"),
            Self::Dice(pool) => pool.fmt(f),
            Self::Negate(inner) => write!(f, "-{}", Bracketed::left(inner, Binding::Atom)),
            Self::Abs(inner) => write!(f, "abs({inner})"),
            Self::Binary(operator, left, right) => binary(f, *operator, left, right),
            Self::Group(members, selections) => {
                f.write_str("{")?;
                separated(f, members, ",")?;
                f.write_str("}")?;
                separated(f, selections, "")
            }
            Self::Labelled(inner, label) => write!(f, "{}[{label}]", Bracketed::left(inner, Binding::Atom)),
        }
    }
}

fn binary(f: &mut Formatter<'_>, operator: Operator, left: &Node, right: &Node) -> fmt::Result {
    let (open, sign, close) = match operator {
        Operator::Add => ("", "+", ""),
        Operator::Subtract => ("", "-", ""),
        Operator::Multiply => ("", "*", ""),
        Operator::Divide(Rounding::Down) => ("", "/", ""),
        Operator::Divide(Rounding::Up) => ("ceil(", "/", ")"),
        Operator::Divide(Rounding::HalfUp) => ("round(", "/", ")"),
        Operator::Test(comparison) => {
            let left = Bracketed(left, left.binding() == Binding::Test || left.would_capture(comparison));
            return write!(f, "{left}{comparison}{}", Bracketed::left(right, Binding::Sum));
        }
        Operator::Min | Operator::Max => {
            f.write_str(if operator == Operator::Min { "min(" } else { "max(" })?;
            separated(f, &arguments(operator, left, right), ",")?;
            return f.write_str(")");
        }
    };
    let is_sum = matches!(operator, Operator::Add | Operator::Subtract);
    let (on_left, on_right) = if is_sum { (Binding::Sum, Binding::Product) } else { (Binding::Product, Binding::Atom) };
    write!(f, "{open}{}{sign}{}{close}", Bracketed::left(left, on_left), Bracketed::right(right, on_right))
}

/// The arguments of a `min` or `max`, which are held as a chain of pairs.
pub(super) fn arguments<'a>(operator: Operator, mut left: &'a Node, right: &'a Node) -> Vec<&'a Node> {
    let mut arguments = vec![right];
    while let Node::Binary(inner, earlier, argument) = left
        && *inner == operator
    {
        arguments.push(argument);
        left = earlier;
    }
    arguments.push(left);
    arguments.reverse();
    arguments
}

impl Display for Pool {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", Bracketed(&self.count, !matches!(self.count, Node::Number(_))), self.faces)?;
        for (place, modifier) in self.modifiers.iter().enumerate() {
            match modifier {
                Modifier::Select(selection) => selection.fmt(f),
                Modifier::Explode(how, on) => {
                    let name = match how {
                        Explosion::Add => "!",
                        Explosion::Once => "!o",
                        Explosion::Compound => "!!",
                        Explosion::Penetrate => "!p",
                    };
                    // A bare `!` would merge with the `!` of a following explosion.
                    let is_last = !matches!(self.modifiers.get(place + 1), Some(Modifier::Explode(..)));
                    if is_last && *on == Conditions::equal_to(self.faces.top()) {
                        f.write_str(name)
                    } else {
                        stacked(f, name, on)
                    }
                }
                Modifier::Reroll { once, on } => stacked(f, if *once { "ro" } else { "rr" }, on),
                Modifier::AtLeast(floor) => write!(f, "min{floor}"),
                Modifier::AtMost(ceiling) => write!(f, "max{ceiling}"),
            }?;
        }
        stacked(f, "cs", &self.tally.success)?;
        stacked(f, "cf", &self.tally.failure)
    }
}

fn stacked(f: &mut Formatter<'_>, name: &str, conditions: &Conditions) -> fmt::Result {
    conditions.0.iter().try_for_each(|condition| match *condition {
        Condition(Comparison::Equal, face @ 0..) => write!(f, "{name}{face}"),
        // `!=` is refused, so a negative face explodes by the other spelling.
        Condition(Comparison::Equal, face) if name == "!" => write!(f, "x={face}"),
        Condition(comparison, target) => write!(f, "{name}{comparison}{target}"),
    })
}

impl Display for Faces {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let weighted = |name: String, weight| if weight == 1 { name } else { format!("{name}:{weight}") };
        let listed: Vec<String> = match self {
            Self::Sides(sides) => return write!(f, "d{sides}"),
            Self::Percentile => return f.write_str("d%"),
            Self::Fudge => return f.write_str("dF"),
            Self::Numbers(runs) => {
                let name = |Run { first, last, .. }| {
                    if first == last { format!("{first}") } else { format!("{first}..{last}") }
                };
                runs.iter().map(|&run| weighted(name(run), run.weight)).collect()
            }
            Self::Words(words) => words.iter().map(|(word, weight)| weighted(word.clone(), *weight)).collect(),
        };
        write!(f, "d{{{}}}", listed.join(","))
    }
}

impl Display for Selection {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let (name, number) = match self {
            Self::Keep(End::Highest, number) => ("kh", number),
            Self::Keep(End::Lowest, number) => ("kl", number),
            Self::Drop(End::Highest, number) => ("dh", number),
            Self::Drop(End::Lowest, number) => ("dl", number),
        };
        write!(f, "{name}{number}")
    }
}

impl Display for Comparison {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Less => "<",
            Self::AtMost => "<=",
            Self::Equal => "=",
            Self::AtLeast => ">=",
            Self::Greater => ">",
        })
    }
}
