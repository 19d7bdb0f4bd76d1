//! The list of the last ten rolls.

use super::Roller;
use crate::format::shortened;
use crate::store::{Entry, History};
use crate::widgets::{Part, State, button, copy_icon, el, follow, labelled_button, line, row, shown_if, text};

pub fn history(roller: Roller) -> Part {
    let history = roller.history;
    let cleared = State::new(History::default());
    let is_empty = move || history.with(|history| history.0.is_empty());
    let clear = move || {
        if !is_empty() {
            cleared.set(history.change(std::mem::take));
        }
    };
    let undo = move || history.change(|history| history.restore(std::mem::take(&mut cleared.write())));
    let items = move |history: &History| history.0.iter().map(|entry| item(roller, entry.clone())).collect::<Part>();
    Part::all(vec![
        history.warning("History isn’t"),
        el("ol")
            .class("list")
            .attr("aria-label", "Last 10 rolls")
            .child(follow(move || history.with(History::clone), items))
            .done(),
        line("hint", move || if is_empty() { "No rolls yet." } else { "" }.to_owned()),
        row(vec![
            button("Clear history", "", clear),
            shown_if(move || !cleared.read().0.is_empty(), move || button("Undo clear", "offer", undo)),
            copy_icon("Last 10 rolls", move || history.with(History::to_text)),
        ]),
    ])
}

fn item(roller: Roller, entry: Entry) -> Part {
    let Entry { name, notation, faces, total } = entry;
    let setup =
        if name.is_empty() { shortened(&notation, 80) } else { format!("{name} · {}", shortened(&notation, 80)) };
    let label = format!("Repeat {setup}");
    el("li").holding(vec![
        el("span").class("what").holding(vec![text(&(setup + " ")), el("small").text(&(faces + " "))]),
        el("b").text(&total),
        labelled_button(text("↻"), &label, "icon", move || roller.roll_instead(&notation, &name)),
    ])
}
