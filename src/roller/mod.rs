//! The dice roller.

mod fields;
mod form;
mod gallery;
mod history;
mod odds;
mod saved;
mod session;
mod stage;
mod summary;
mod tray;

use crate::browser::entropy::Crypto;
use crate::browser::{events, time};
use crate::link::Link;
use crate::page::Layout;
use crate::store::{History, Library};
use crate::widgets::{Kept, Part, State, block, fold, help, section};
use form::{Form, Key};
use session::Session;

#[derive(Clone, Copy)]
pub struct Roller {
    session: State<Session>,
    history: Kept<History>,
    library: Kept<Library>,
    /// Whether a mouse button, or a finger, is on its way to a click.
    is_pressing: State<bool>,
    /// Whether a field was left by that press, and so waits to see what the click does.
    commit_waits: State<bool>,
}

impl Roller {
    pub fn new(library: Kept<Library>) -> Self {
        let (session, is_pressing, commit_waits) =
            (State::new(Session::new(Form::default())), State::new(false), State::new(false));
        let roller = Self { session, history: Kept::open(), library, is_pressing, commit_waits };
        events::on_window("mousedown", move || is_pressing.set(true));
        events::on_window("keydown", move || is_pressing.set(false));
        events::on_window("mouseup", move || {
            is_pressing.set(false);
            if commit_waits.get() {
                time::after(0, move || roller.finish_commit());
            }
        });
        roller
    }

    pub fn link(self) -> Link {
        self.read(|session| session.form.to_link())
    }

    pub fn open(self, link: &Link) {
        let opened = Form::from_link(link);
        self.tap(&|session| session.edit(&|form| *form = opened.clone()));
    }

    fn read<T>(self, read: impl FnOnce(&Session) -> T) -> T {
        read(&self.session.read())
    }

    /// A gesture with a meaning of its own, which leaving a field for it does not add a roll to.
    fn tap(self, change: &dyn Fn(&mut Session)) {
        self.commit_waits.set(false);
        change(&mut self.session.write());
    }

    fn set(self, key: Key, text: &str) {
        self.tap(&|session| session.edit(&|form| form.set(key, text)));
    }

    fn roll(self) {
        self.commit_waits.set(false);
        let entry = self.session.write().roll(&mut Crypto::default());
        if let Some(entry) = entry {
            self.history.change(|history| history.record(entry));
        }
    }

    fn roll_if_wanted(self) {
        if self.read(Session::wants_roll) {
            self.roll();
        }
    }

    /// Typed text counts once its field is left. If that is for a click on Roll, the two are one gesture.
    fn commit(self) {
        self.commit_waits.set(true);
        if !self.is_pressing.get() {
            self.finish_commit();
        }
    }

    fn finish_commit(self) {
        if self.commit_waits.get() {
            self.commit_waits.set(false);
            self.roll_if_wanted();
        }
    }

    /// Rolls `notation` in place of the present setup, and brings the dice into view.
    fn roll_instead(self, notation: &str, name: &str) {
        self.tap(&|session| session.load(notation, name));
        self.roll();
        events::scroll_to_top();
    }

    pub fn view(self, layout: Layout) -> Part {
        let odds = odds::OddsPanel::new(self);
        let (first, second) = match layout {
            Layout::OnlyTheRoll => {
                return block("card stage", vec![stage::stage(self, odds, layout)]);
            }
            Layout::Embedded => (
                vec![stage::stage(self, odds, layout), odds.range(), fields::fields(self, layout)],
                vec![fold("Odds", false, odds.view()), fold("History", false, vec![history::history(self)])],
            ),
            Layout::Full => (
                vec![stage::stage(self, odds, layout), tray::tray(self), saved::quick_list(self)],
                vec![
                    section("Setup", vec![stage::echo(self), fields::fields(self, layout)]),
                    section("Odds", vec![odds.range(), Part::all(odds.view())]),
                    section("Last 10 rolls", vec![history::history(self)]),
                    saved::manager(self),
                    gallery::gallery(self),
                    gallery::cheat_sheet(self),
                    help("Help", include_str!("help.html")),
                ],
            ),
        };
        block("columns", vec![block("card stage", first), block("stack", second)])
    }
}
