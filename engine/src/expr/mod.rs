//! What a roll is: the one model that notation, rolling and odds all read.

mod edit;
mod faces;
mod node;
mod pool;
mod pool_range;
mod range;
mod values;

pub use edit::{AdvantageError, Mode};
pub(crate) use faces::{Faces, Run};
pub(crate) use node::{Comparison, Node, Operator, Rounding};
pub(crate) use pool::{Condition, Conditions, End, Explosion, Modifier, Pool, Selection, Tally, kept_ranks};
pub(crate) use range::Explosions;
pub use range::Range;
pub(crate) use values::Values;

/// One or more rolls, such as `1d20+7; 1d8+4`, known to be within every limit.
///
/// It prints in its canonical spelling, which parses back to an equal expression.
#[derive(Debug, Clone, PartialEq)]
pub struct Expression {
    pub(crate) rolls: Vec<Roll>,
}

impl Expression {
    /// The separate rolls, of which there is at least one. `6#4d6dl1` is one, repeated six times.
    pub fn rolls(&self) -> &[Roll] {
        &self.rolls
    }
}

/// A part of an [`Expression`] that has a total, and odds, of its own.
#[derive(Debug, Clone, PartialEq)]
pub struct Roll {
    pub(crate) repeats: u32,
    pub(crate) node: Node,
    pub(crate) label: Option<String>,
}

impl Roll {
    /// How many times it is rolled.
    pub fn repeats(&self) -> u32 {
        self.repeats
    }

    /// The words written after it.
    pub fn label(&self) -> Option<&str> {
        self.label.as_deref()
    }

    /// The least and greatest totals, or `None` if its dice show words.
    pub fn range(&self) -> Option<Range> {
        self.word_dice().is_none().then(|| self.node.range())
    }

    /// Whether the total is a success (1) or a failure (0).
    pub fn is_test(&self) -> bool {
        matches!(self.node.unlabelled(), Node::Binary(Operator::Test(_), ..))
    }

    pub(crate) fn word_dice(&self) -> Option<&[(String, u32)]> {
        match self.node.unlabelled() {
            Node::Dice(pool) => pool.faces.words(),
            _ => None,
        }
    }
}
