//! The shell: moving between views, and keeping the address in step with them.

use std::sync::Arc;

use crate::attack::Attacks;
use crate::browser::{address, events, time};
use crate::compare::Compare;
use crate::link::Link;
use crate::page::{Layout, Page, View};
use crate::roller::Roller;
use crate::share::share;
use crate::widgets::{Kept, Live, Part, State, el, follow, watch};

/// The inputs of every view, which outlive the view being on screen.
#[derive(Clone, Copy)]
pub struct App {
    pub view: State<View>,
    roller: Roller,
    compare: Compare,
    attacks: Attacks,
}

impl App {
    /// The link that opens `view` with its inputs as they are.
    pub fn link(self, view: View) -> Link {
        let mut link = Link::default();
        link.push_unless("view", view.key(), View::default().key());
        link.append(match view {
            View::Roller => self.roller.link(),
            View::Compare => self.compare.link(),
            View::Attack => self.attacks.link(),
        });
        link
    }

    fn open(self, link: &Link) {
        let view = Page::from_link(link).view;
        match view {
            View::Roller => self.roller.open(link),
            View::Compare => self.compare.open(link),
            View::Attack => self.attacks.open(link),
        }
        self.view.set(view);
    }

    /// A link respells what was typed, so inputs that already come to this one are left alone.
    fn return_to(self, link: &Link) {
        let page = Page::from_link(link);
        if self.whole_link(page.view, &page) == *link { self.view.set(page.view) } else { self.open(link) }
    }

    fn whole_link(self, view: View, page: &Page) -> Link {
        let mut link = self.link(view);
        link.append(page.layout.to_link(page.theme));
        link
    }
}

pub fn app() -> Part {
    let link = Link::parse(&address::query());
    let page = Page::from_link(&link);
    let library = Kept::open();
    let app = App {
        view: State::default(),
        roller: Roller::new(library),
        compare: Compare::new(),
        attacks: Attacks::new(library),
    };
    app.open(&link);
    events::on_window("popstate", move || app.return_to(&Link::parse(&address::query())));

    let (layout, faults) = (page.layout, page.faults.join(" "));
    events::mark_root("data-theme", page.theme);
    events::mark_root("data-layout", if layout == Layout::Full { "full" } else { "embedded" });
    let query: Live<String> = Arc::new(move || app.whole_link(app.view.get(), &page).address());
    keep_address_current(query.clone());

    let draw = move |view: &View| match view {
        View::Roller => app.roller.view(layout),
        View::Compare => app.compare.view(layout),
        View::Attack => app.attacks.view(layout),
    };
    let (navigation, footer) = match layout {
        Layout::Full => (Some(navigation(app, query)), share(app)),
        _ => (None, link_to_full_page(app)),
    };
    let main = vec![el("p").class("error").text(&faults), follow(move || app.view.get(), draw)];
    Part::all(vec![
        el("header").holding(vec![el("h1").text("Pips"), navigation.unwrap_or_default()]),
        el("main").holding(main),
        el("footer").child(footer).done(),
    ])
}

fn navigation(app: App, query: Live<String>) -> Part {
    let item = |view: View| {
        let query = query.clone();
        let go = move |click| {
            if events::take_plain_click(&click) && app.view.get() != view {
                address::replace(&query());
                app.view.set(view);
                address::push(&query());
            }
        };
        el("a")
            .attr("href", &format!("?view={}", view.key()))
            .flag("aria-current", "page", Arc::new(move || app.view.get() == view))
            .on("click", go)
            .text(view.name())
    };
    el("nav").attr("aria-label", "Views").holding(View::ALL.map(item).into())
}

fn link_to_full_page(app: App) -> Part {
    let href = move || Some(address::page() + &app.link(app.view.get()).address());
    el("a").attrs(&[("target", "_blank"), ("rel", "noopener")]).live("href", href).text("Open in Pips")
}

/// Safari throws after 100 changes of address in 10 seconds, so they are spaced out.
fn keep_address_current(query: Live<String>) {
    const SPACING_MS: i32 = 150;
    let (opened_with, is_waiting) = (query(), State::new(false));
    let (has_changed, latest) = (State::new(false), query.clone());
    watch(
        move || query(),
        move |now| {
            // The address that was opened stays as it is, faults and all, until something changes.
            has_changed.set(has_changed.get() || *now != opened_with);
            if has_changed.get() && !is_waiting.get() {
                is_waiting.set(true);
                address::replace(now);
                let latest = latest.clone();
                time::after(SPACING_MS, move || {
                    is_waiting.set(false);
                    address::replace(&latest());
                });
            }
        },
    );
}
