//! The list of the last ten rolls.

use leptos::prelude::*;

use super::Roller;
use crate::format::shortened;
use crate::store::{Entry, History};
use crate::widgets::{button, copy_icon, follow, labelled_button, line, shown_if, text};

pub fn history(roller: Roller) -> AnyView {
    let history = roller.history;
    let cleared = RwSignal::new(History::default());
    let is_empty = move || history.with(|history| history.0.is_empty());
    let clear = move || {
        if !is_empty() {
            cleared.set(history.change(std::mem::take));
        }
    };
    let undo = move || history.change(|history| history.restore(std::mem::take(&mut cleared.write())));
    let items = move |history: &History| {
        history.0.iter().map(|entry| item(roller, entry.clone())).collect::<Vec<AnyView>>().into_any()
    };
    view! {
        {history.warning("History isn’t")}
        <ol class="list" aria-label="Last 10 rolls">{follow(move || history.with(History::clone), items)}</ol>
        {line("hint", move || if is_empty() { "No rolls yet." } else { "" }.to_owned())}
        <div class="row">
            {button("Clear history", "", clear)}
            {shown_if(move || !cleared.read().0.is_empty(), move || button("Undo clear", "offer", undo))}
            {copy_icon("Last 10 rolls", move || history.with(History::to_text))}
        </div>
    }
    .into_any()
}

fn item(roller: Roller, entry: Entry) -> AnyView {
    let Entry { name, notation, faces, total } = entry;
    let setup =
        if name.is_empty() { shortened(&notation, 80) } else { format!("{name} · {}", shortened(&notation, 80)) };
    let label = format!("Repeat {setup}");
    view! {
        <li>
            <span class="what">{setup}" "<small>{faces}</small>" "</span>
            <b>{total}</b>
            {labelled_button(text("↻"), label, "icon", move || roller.roll_instead(&notation, &name))}
        </li>
    }
    .into_any()
}
