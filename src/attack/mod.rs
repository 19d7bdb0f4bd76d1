//! The attack calculator: a quick form, full profiles, and a grid of saved units.

mod editor;
mod game;
mod grid;
mod matchups;
mod presets;
mod profiles;
mod quick;
mod quick_form;
mod results;
mod situation;

use crate::link::Link;
use crate::page::Layout;
use crate::store::Library;
use crate::widgets::{Kept, Part, State, block, choices, el, follow, help};
use matchups::Matchups;
use profiles::Profiles;
use quick_form::QuickForm;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Tab {
    Quick,
    Profiles,
    Grid,
}

const TABS: [(Tab, &str); 3] = [(Tab::Quick, "Quick"), (Tab::Profiles, "Profiles"), (Tab::Grid, "Grid")];

#[derive(Debug, Clone)]
struct Inputs {
    tab: Tab,
    quick: QuickForm,
    profiles: Profiles,
    /// The key of the measure that shades the grid, as typed.
    measure: String,
    /// The units of a linked grid, shown in place of the saved ones.
    linked: Option<Matchups>,
}

#[derive(Clone, Copy)]
pub struct Attacks {
    inputs: State<Inputs>,
    library: Kept<Library>,
}

impl Attacks {
    pub fn new(library: Kept<Library>) -> Self {
        let measure = matchups::MEASURES[0].0.to_owned();
        let inputs = Inputs {
            tab: Tab::Quick,
            quick: QuickForm::from_link(&Link::default()),
            profiles: Profiles::example(),
            measure,
            linked: None,
        };
        Self { inputs: State::new(inputs), library }
    }

    pub fn link(self) -> Link {
        let inputs = self.inputs.read();
        match inputs.tab {
            Tab::Quick => inputs.quick.to_link(),
            Tab::Profiles => inputs.profiles.to_link(),
            Tab::Grid => {
                let mut link = Link::default();
                link.push("grid", &inputs.measure);
                link.append(inputs.profiles.situation.to_link());
                link.append(self.matchups().to_link());
                link
            }
        }
    }

    pub fn open(self, link: &Link) {
        let saved = self.library.with(Matchups::saved);
        let mut inputs = self.inputs.write();
        if let Some(measure) = link.get("grid") {
            inputs.tab = Tab::Grid;
            inputs.measure = measure.to_owned();
            inputs.linked =
                Some(Matchups::from_link(link)).filter(|linked| *linked != saved && *linked != Matchups::default());
            inputs.profiles.situation = profiles::Circumstances::from_link(link);
        } else if ["weapon", "defender"].into_iter().any(|key| link.get(key).is_some()) {
            inputs.tab = Tab::Profiles;
            inputs.profiles = Profiles::from_link(link);
        } else {
            inputs.tab = Tab::Quick;
            inputs.quick = QuickForm::from_link(link);
        }
    }

    fn matchups(self) -> Matchups {
        self.inputs.read().linked.clone().unwrap_or_else(|| self.library.with(Matchups::saved))
    }

    fn profiles<T>(self, read: impl FnOnce(&Profiles) -> T) -> T {
        read(&self.inputs.read().profiles)
    }

    fn edit_profiles(self, change: impl FnOnce(&mut Profiles)) {
        change(&mut self.inputs.write().profiles);
    }

    pub fn view(self, layout: Layout) -> Part {
        let tab = move || self.inputs.read().tab;
        let tabs = choices(
            "Calculator",
            &TABS.map(|(_, name)| name),
            move || tab() as usize,
            move |place| self.inputs.write().tab = TABS[place].0,
        );
        let draw = move |tab: &Tab| match tab {
            Tab::Quick => quick::view(self),
            Tab::Profiles => results::view(self, layout),
            Tab::Grid => grid::view(self),
        };
        block(
            "stack",
            vec![
                block("row spread", vec![tabs, el("p").class("hint").text("Warhammer 40,000 attacks. Unofficial.")]),
                follow(tab, draw),
                help("Help and assumptions", include_str!("help.html")),
            ],
        )
    }
}
