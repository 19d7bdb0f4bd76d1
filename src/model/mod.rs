//! What each view holds, and every rule about it: plain structs and enums that know nothing of Leptos or a browser.

pub mod army;
pub mod chart;
pub mod choice;
pub mod compare;
pub mod csv;
pub mod diceware;
pub mod embed;
pub mod fair;
pub mod figure;
pub mod format;
pub mod library;
pub mod link;
pub mod markdown;
pub mod outcomes;
pub mod page;
pub mod qr;
pub mod remark;
pub mod roll;
#[cfg(all(test, not(target_arch = "wasm32")))]
mod round_trip;
pub mod setting;
pub mod shared;
pub mod threshold;
pub mod undo;
pub mod wargame;
