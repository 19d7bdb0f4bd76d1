//! Copying a link or embed code, and the dialog that tailors the frame.

use crate::app::App;
use crate::browser::{address, events};
use crate::embed::Embed;
use crate::page::View;
use crate::widgets::{Field, Part, State, block, button, checkbox, copy_button, el, follow, line, row, shown_if};

const DIALOG: &str = "embed-dialog";

/// The author's choices, with what they come to.
#[derive(Clone, Copy)]
struct Choices {
    app: App,
    address: State<String>,
    view: State<String>,
    theme: State<String>,
    only_the_roll: State<bool>,
    is_open: State<bool>,
}

impl Choices {
    fn view(self) -> View {
        let chosen = View::ALL.into_iter().find(|view| self.is_open.get() && view.key() == self.view.get());
        chosen.unwrap_or_else(|| self.app.view.get())
    }

    fn embed(self) -> Embed {
        Embed {
            address: self.address.get(),
            view: self.view(),
            theme: self.theme.get(),
            only_the_roll: self.only_the_roll.get(),
        }
    }

    fn code(self) -> String {
        self.embed().code(self.app.link(self.view()))
    }

    fn warning(self) -> String {
        self.embed().warning().unwrap_or_default().to_owned()
    }
}

pub fn share(app: App) -> Part {
    let (text, flag) = (|| State::new(String::new()), || State::new(false));
    let choices = Choices {
        app,
        address: State::new(address::page()),
        view: text(),
        theme: text(),
        only_the_roll: flag(),
        is_open: flag(),
    };
    let has_copied_code = flag();
    let open = move || {
        choices.view.set(app.view.get().key().to_owned());
        choices.is_open.set(true);
        events::show_dialog(DIALOG, true);
    };
    let copy_code = move || {
        has_copied_code.set(true);
        choices.code()
    };
    Part::all(vec![
        row(vec![
            copy_button("Copy link to this calculation", move || address::page() + &app.link(app.view.get()).address()),
            copy_button("Copy embed code", copy_code),
            button("Embed options…", "", open),
        ]),
        line("error", move || if has_copied_code.get() { choices.warning() } else { String::new() }),
        el("p").class("hint").text("No account, no tracking. Rolls never leave this browser."),
        el("dialog")
            .attrs(&[("id", DIALOG), ("aria-label", "Embed Pips")])
            .on("close", move |_: leptos::ev::Event| choices.is_open.set(false))
            .child(shown_if(move || choices.is_open.get(), move || dialog(choices)))
            .done(),
    ])
}

fn dialog(choices: Choices) -> Part {
    let preview = |(query, height): &(String, u32)| {
        el("iframe")
            .attrs(&[("title", "Preview"), ("src", &(address::page() + query)), ("height", &height.to_string())])
            .done()
    };
    let only_the_roll = move || {
        checkbox(
            "Just this roll: a button and its result",
            None,
            move || choices.only_the_roll.get(),
            move |on| choices.only_the_roll.set(on),
        )
    };
    Part::all(vec![
        block(
            "row spread",
            vec![el("h2").text("Embed Pips"), button("Close", "", || events::show_dialog(DIALOG, false))],
        ),
        block(
            "fields",
            vec![
                Field::bound("Public address of Pips", "address", choices.address)
                    .class("wide")
                    .error(move || choices.warning())
                    .view(),
                Field::bound("View", "view", choices.view)
                    .menu(&View::ALL.map(|view| (view.key(), view.name())))
                    .view(),
                Field::bound("Theme", "theme", choices.theme)
                    .menu(&[("", "Reader’s own"), ("light", "Light"), ("dark", "Dark")])
                    .view(),
            ],
        ),
        shown_if(move || choices.view() == View::Roller, only_the_roll),
        line("code", move || choices.code()),
        row(vec![copy_button("Copy this code", move || choices.code())]),
        follow(move || (choices.embed().query(choices.app.link(choices.view())), choices.embed().height()), preview),
    ])
}
