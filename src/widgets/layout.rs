//! Structure: sections, folds, lines and tables.

use std::sync::Arc;

use super::{Live, Part, Source, State, el, shown_if, text};
use crate::browser::events;

pub fn texts<T: AsRef<str>>(cells: impl IntoIterator<Item = T>) -> Vec<Part> {
    cells.into_iter().map(|cell| text(cell.as_ref())).collect()
}

/// A paragraph that follows its text, and takes no room while that is empty.
pub fn line(class: &'static str, words: impl Source<String>) -> Part {
    fn paragraph(class: &'static str, words: Live<String>) -> Part {
        let paragraph = el("p").class(class).attr_if(class == "status", "role", "status");
        paragraph.attr_if(class == "error", "role", "alert").boxed_text(words)
    }
    paragraph(class, Arc::new(words))
}

pub fn block(class: &str, parts: Vec<Part>) -> Part {
    el("div").class(class).holding(parts)
}

/// Controls in a line that wraps.
pub fn row(parts: Vec<Part>) -> Part {
    block("row", parts)
}

/// Side by side on a wide screen, and one above the other on a phone.
pub fn columns(first: Vec<Part>, second: Vec<Part>) -> Part {
    block("columns", vec![block("stack", first), block("stack", second)])
}

pub fn section(title: &str, parts: Vec<Part>) -> Part {
    el("section").class("card").child(el("h2").text(title)).holding(parts)
}

/// Depth, folded away until it is asked for.
pub fn fold(title: &str, is_open: bool, parts: Vec<Part>) -> Part {
    el("details").class("fold").attr_if(is_open, "open", "").child(el("summary").text(title)).holding(parts)
}

/// A fold whose contents cost nothing while it is closed.
pub fn lazy_fold(title: &str, draw: impl Source<Part>) -> Part {
    fn lazy(title: &str, draw: Live<Part>) -> Part {
        let is_open = State::new(false);
        let fold = el("details").class("fold").on("toggle", move |toggle| is_open.set(events::is_open(&toggle)));
        fold.holding(vec![el("summary").text(title), shown_if(move || is_open.get(), move || draw())])
    }
    lazy(title, Arc::new(draw))
}

pub fn help(title: &str, markup: &'static str) -> Part {
    fold(title, false, vec![el("div").class("prose").markup(markup).done()])
}

/// The first cell of each row is its heading. A wide table scrolls on its own.
pub fn table(caption: &str, headings: Vec<Part>, rows: Vec<Vec<Part>>) -> Part {
    let (mut head, mut body) = (el("tr"), el("tbody"));
    for heading in headings {
        head = head.child(el("th").attr("scope", "col").child(heading).done());
    }
    for cells in rows {
        let cell = |(place, cell)| if place == 0 { el("th").attr("scope", "row") } else { el("td") }.child(cell).done();
        body = body.child(el("tr").holding(cells.into_iter().enumerate().map(cell).collect()));
    }
    let table = el("table").child(el("thead").child(head.done()).done()).child(body.done());
    el("div")
        .attrs(&[("class", "scrolls"), ("tabindex", "0"), ("role", "group"), ("aria-label", caption)])
        .child(table.done())
        .done()
}
