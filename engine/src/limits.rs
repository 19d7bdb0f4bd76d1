//! What the notation accepts. Anything beyond is refused before a die is thrown.

/// Dice in an expression, before explosions and across repeats.
pub const DICE: i64 = 1_000;
/// Sides of a die. A face with a weight counts that many times.
pub const SIDES: i64 = 1_000_000;
/// The size of any number, and of the constants of a roll added together.
pub const NUMBER: i64 = 1_000_000;
/// The size of any total, before explosions.
pub const TOTAL: i64 = 1_000_000_000_000_000;
/// Characters, as typed and in the canonical spelling.
pub const LENGTH: usize = 1_000;
/// Brackets within brackets.
pub const NESTING: usize = 32;
/// Separate explosions on one term. Each one multiplies the work of finding its range.
pub const EXPLOSIONS: usize = 3;
/// Dice that explosions and rerolls may add to one roll before it fails.
pub const ADDED_DICE: u32 = 100_000;
