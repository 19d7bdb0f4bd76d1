//! The wargame calculator: a quick form, and full profiles.

mod calculator;
mod circumstances;
mod effects;
mod game;
pub mod presets;
mod profiles;
mod quick;
mod report;
mod rows;

pub use calculator::{Calculator, Tab};
pub use circumstances::{Circumstances, Condition, Part, Rules};
pub use effects::{Bearer, Entry};
pub use game::{Played, Volley};
pub use profiles::{Firing, Joining, Profiles};
pub use quick::{FIELDS, Pinned, QuickField, QuickForm, Strengths};
pub use report::{Charted, Headline, Report, Solved};
pub use rows::{LONGEST_PASTE, LONGEST_ROW, Paste, ProfileRow, Side, UnitForm, as_alternatives, read_points};
