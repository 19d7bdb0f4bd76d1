//! The shell: moving between views, and keeping the address in step with them.

use leptos::prelude::*;

use crate::attack::Attacks;
use crate::browser::{address, events, time};
use crate::compare::Compare;
use crate::link::Link;
use crate::page::{Layout, Page, VIEWS};
use crate::roller::Roller;
use crate::widgets::{Kept, follow, line};

/// The inputs of every view, which outlive the view being on screen.
#[derive(Clone, Copy)]
pub struct App {
    pub view: RwSignal<usize>,
    roller: Roller,
    compare: Compare,
    attacks: Attacks,
}

impl App {
    /// The link that opens `view` with its inputs as they are.
    pub fn link(self, view: usize) -> Link {
        let mut link = Link::default();
        link.push_unless("view", VIEWS[view].0, VIEWS[0].0);
        link.append(match view {
            0 => self.roller.link(),
            1 => self.compare.link(),
            _ => self.attacks.link(),
        });
        link
    }

    fn open(self, link: &Link) {
        let view = Page::from_link(link).view;
        match view {
            0 => self.roller.open(link),
            1 => self.compare.open(link),
            _ => self.attacks.open(link),
        }
        self.view.set(view);
    }
}

pub fn app() -> AnyView {
    let link = Link::parse(&address::query());
    let page = Page::from_link(&link);
    let library = Kept::open();
    let app = App {
        view: RwSignal::new(0),
        roller: Roller::new(library),
        compare: Compare::new(),
        attacks: Attacks::new(library),
    };
    app.open(&link);
    events::on_window("popstate", move || app.open(&Link::parse(&address::query())));

    let (layout, faults) = (page.layout, page.faults.join(" "));
    events::mark_root("data-theme", page.theme);
    events::mark_root("data-layout", if layout == Layout::Full { "full" } else { "embedded" });
    let query = Signal::derive(move || {
        let mut link = app.link(app.view.get());
        link.append(page.to_link());
        link.address()
    });
    keep_address_current(query);

    let draw = move |view: &usize| match view {
        0 => app.roller.view(layout),
        1 => app.compare.view(layout),
        _ => app.attacks.view(layout),
    };
    let (navigation, footer) = match layout {
        Layout::Full => (Some(navigation(app, query)), crate::share::share(app)),
        _ => (None, link_to_full_page(app)),
    };
    view! {
        <header><h1>"Pips"</h1>{navigation}</header>
        <main>{line("error", move || faults.clone())}{follow(move || app.view.get(), draw)}</main>
        <footer>{footer}</footer>
    }
    .into_any()
}

fn navigation(app: App, query: Signal<String>) -> AnyView {
    let item = |(view, (key, name)): (usize, (&str, &'static str))| {
        let go = move |click| {
            if events::take_plain_click(&click) && app.view.get_untracked() != view {
                address::replace(&query.get_untracked());
                app.view.set(view);
                address::push(&query.get_untracked());
            }
        };
        view! { <a href=format!("?view={key}") aria-current=move || (app.view.get() == view).then_some("page") on:click=go>{name}</a> }.into_any()
    };
    view! { <nav aria-label="Views">{VIEWS.into_iter().enumerate().map(item).collect::<Vec<AnyView>>()}</nav> }
        .into_any()
}

fn link_to_full_page(app: App) -> AnyView {
    view! { <a target="_blank" rel="noopener" href=move || address::page() + &app.link(app.view.get()).address()>"Open in Pips"</a> }.into_any()
}

/// Safari throws after 100 changes of address in 10 seconds, so they are spaced out.
fn keep_address_current(query: Signal<String>) {
    const SPACING_MS: i32 = 150;
    let is_due = RwSignal::new(false);
    Effect::new(move |before: Option<String>| {
        let now = query.get();
        if before.is_some_and(|before| before != now) && !is_due.get_untracked() {
            is_due.set(true);
            address::replace(&now);
            time::after(SPACING_MS, move || {
                is_due.set(false);
                address::replace(&query.get_untracked());
            });
        }
        now
    });
}
