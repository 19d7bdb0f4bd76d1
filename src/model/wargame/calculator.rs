//! Everything that the Wargame view holds.

use strum::{EnumMessage, IntoStaticStr, VariantArray};

use super::profiles::Profiles;
use super::quick::{Pinned, QuickForm};
use super::report::Charted;
use super::rows::Side;
use crate::model::chart::Reading;
use crate::model::choice::Choice;
use crate::model::link::Link;

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, EnumMessage, IntoStaticStr, VariantArray)]
pub enum Tab {
    #[default]
    Quick,
    Profiles,
}

#[derive(Debug, Clone, Default)]
pub struct Calculator {
    pub tab: Tab,
    pub quick: QuickForm,
    pub pinned: Option<Pinned>,
    pub profiles: Profiles,
    pub chart: Reading,
    pub charted: Charted,
}

impl Calculator {
    /// Opens the tab that the link's keys belong to, and leaves the others as they are.
    pub fn open(&mut self, link: &Link) {
        self.chart = Choice::from_link(link, "chart").known().unwrap_or_default();
        self.charted = Choice::from_link(link, "of").known().unwrap_or_default();
        if Side::BOTH.into_iter().any(|side| link.get(side.key()).is_some()) {
            (self.tab, self.profiles) = (Tab::Profiles, Profiles::from_link(link));
        } else {
            (self.tab, self.quick) = (Tab::Quick, QuickForm::from_link(link));
        }
    }

    pub fn to_link(&self) -> Link {
        let mut link = match self.tab {
            Tab::Quick => self.quick.to_link(),
            Tab::Profiles => self.profiles.to_link(),
        };
        Choice::Known(self.chart).add_to(&mut link, "chart");
        Choice::Known(self.charted).add_to(&mut link, "of");
        link
    }
}
