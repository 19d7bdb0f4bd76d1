//! The pieces that every view is built from.

mod changes;
mod chart;
mod controls;
mod copy;
mod die;
mod element;
mod field;
mod figure;
mod kept;
mod layout;
mod notation;
mod odds_table;
mod plot;
mod shapes;
mod state;
mod worker;

pub use changes::{follow, shown_if, watch};
pub use chart::chart;
pub use controls::{button, checkbox, choices, labelled_button, toggle};
pub use copy::{copy_button, copy_icon};
pub use die::{Face, die, die_shape};
pub use element::{Element, Live, Part, Source, el, text};
pub use field::Field;
pub use figure::{Figure, output, stat};
pub use kept::{Kept, file_buttons};
pub use layout::{block, columns, fold, help, lazy_fold, line, row, section, table, texts};
pub use notation::{notation_remarks, offers, remark};
pub use odds_table::{download_odds, odds_table};
pub use plot::{Plot, Series};
pub use state::State;
pub use worker::{Turn, Worker};
