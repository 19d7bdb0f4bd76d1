//! Structure: sections, folds, tables, and parts that are redrawn.

use leptos::prelude::*;

use crate::browser::events;

/// A part that is drawn afresh when `source` gives something new, and otherwise keeps its focus and folds.
pub fn follow<T: PartialEq + Send + Sync + 'static>(
    source: impl Fn() -> T + Send + Sync + 'static,
    draw: impl Fn(&T) -> AnyView + Send + Sync + 'static,
) -> AnyView {
    let latest = std::sync::Arc::new(std::sync::Mutex::new(None));
    let to_draw = latest.clone();
    let has_changed = move || {
        let new = Some(source());
        latest.lock().is_ok_and(|mut latest| {
            *latest != new && {
                *latest = new;
                true
            }
        })
    };
    redraw(Box::new(has_changed), Box::new(move || to_draw.lock().ok().and_then(|value| value.as_ref().map(&draw))))
}

/// Not generic, so that the page holds one copy of a memo's code rather than one for each type followed.
fn redraw(
    has_changed: Box<dyn Fn() -> bool + Send + Sync>,
    draw: Box<dyn Fn() -> Option<AnyView> + Send + Sync>,
) -> AnyView {
    let changes = Memo::new(move |changes: Option<&u32>| changes.unwrap_or(&0).wrapping_add(has_changed().into()));
    let drawn = move || {
        changes.track();
        untrack(&draw)
    };
    drawn.into_any()
}

pub fn shown_if(
    wanted: impl Fn() -> bool + Send + Sync + 'static,
    draw: impl Fn() -> AnyView + Send + Sync + 'static,
) -> AnyView {
    follow(wanted, move |&wanted| if wanted { draw() } else { ().into_any() })
}

pub fn text(text: impl Into<String>) -> AnyView {
    text.into().into_any()
}

pub fn texts<T: Into<String>>(cells: impl IntoIterator<Item = T>) -> Vec<AnyView> {
    cells.into_iter().map(text).collect()
}

/// A paragraph that follows its text, and takes no room while that is empty.
pub fn line(class: &'static str, text: impl Fn() -> String + Send + Sync + 'static) -> AnyView {
    fn paragraph(class: &'static str, text: Signal<String>) -> AnyView {
        let role = match class {
            "status" => Some("status"),
            "error" => Some("alert"),
            _ => None,
        };
        view! { <p class=class role=role>{move || text.get()}</p> }.into_any()
    }
    paragraph(class, Signal::derive(text))
}

pub fn section(title: &'static str, class: &'static str, parts: Vec<AnyView>) -> AnyView {
    view! { <section class=format!("card {class}")><h2>{title}</h2>{parts}</section> }.into_any()
}

/// Depth, folded away until it is asked for.
pub fn fold(title: &'static str, is_open: bool, parts: Vec<AnyView>) -> AnyView {
    view! { <details class="fold" open=is_open><summary>{title}</summary>{parts}</details> }.into_any()
}

/// A fold whose contents cost nothing while it is closed.
pub fn lazy_fold(title: &'static str, draw: impl Fn() -> AnyView + Send + Sync + 'static) -> AnyView {
    fn lazy(title: &'static str, draw: Box<dyn Fn() -> AnyView + Send + Sync>) -> AnyView {
        let is_open = RwSignal::new(false);
        view! {
            <details class="fold" on:toggle=move |toggle| is_open.set(events::is_open(&toggle))>
                <summary>{title}</summary>
                {shown_if(move || is_open.get(), draw)}
            </details>
        }
        .into_any()
    }
    lazy(title, Box::new(draw))
}

/// `html` is the page's own, and never holds a user's text.
pub fn help(title: &'static str, html: &'static str) -> AnyView {
    fold(title, false, vec![view! { <div class="prose" inner_html=html></div> }.into_any()])
}

/// The first cell of each row is its heading. A wide table scrolls on its own.
pub fn table(caption: &'static str, headings: Vec<AnyView>, rows: Vec<Vec<AnyView>>) -> AnyView {
    let row = |cells: Vec<AnyView>| {
        let cell = |(place, cell)| {
            if place == 0 {
                view! { <th scope="row">{cell}</th> }.into_any()
            } else {
                view! { <td>{cell}</td> }.into_any()
            }
        };
        view! { <tr>{cells.into_iter().enumerate().map(cell).collect::<Vec<AnyView>>()}</tr> }.into_any()
    };
    let headings: Vec<AnyView> =
        headings.into_iter().map(|heading| view! { <th scope="col">{heading}</th> }.into_any()).collect();
    view! {
        <div class="scrolls" tabindex="0" role="group" aria-label=caption>
            <table>
                <thead><tr>{headings}</tr></thead>
                <tbody>{rows.into_iter().map(row).collect::<Vec<AnyView>>()}</tbody>
            </table>
        </div>
    }
    .into_any()
}

/// Side by side on a wide screen, and one above the other on a phone.
pub fn columns(first: Vec<AnyView>, second: Vec<AnyView>) -> AnyView {
    block("columns", vec![block("stack", first), block("stack", second)])
}

/// Controls in a line that wraps.
pub fn row(parts: Vec<AnyView>) -> AnyView {
    block("row", parts)
}

pub fn block(class: &'static str, parts: Vec<AnyView>) -> AnyView {
    view! { <div class=class>{parts}</div> }.into_any()
}
