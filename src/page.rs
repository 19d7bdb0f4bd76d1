//! The keys of a link that concern the page as a whole.

use crate::format::shortened;
use crate::link::Link;

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum View {
    #[default]
    Roller,
    Compare,
    Attack,
}

impl View {
    pub const ALL: [Self; 3] = [Self::Roller, Self::Compare, Self::Attack];

    /// Its value in a link.
    pub fn key(self) -> &'static str {
        match self {
            Self::Roller => "roller",
            Self::Compare => "compare",
            Self::Attack => "attack",
        }
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Roller => "Roll",
            Self::Compare => "Compare",
            Self::Attack => "Attack",
        }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Layout {
    Full,
    Embedded,
    /// Only a button and its result.
    OnlyTheRoll,
}

impl Layout {
    /// The keys that open a page in this layout and `theme`, besides the inputs of its view.
    pub fn to_link(self, theme: &str) -> Link {
        let mut link = Link::default();
        if self != Self::Full {
            link.push("embed", "1");
        }
        if self == Self::OnlyTheRoll {
            link.push("only", "roll");
        }
        link.push_unless("theme", theme, "");
        link
    }
}

#[derive(Debug, Clone, PartialEq)]
pub struct Page {
    pub view: View,
    pub layout: Layout,
    /// Empty to follow the system.
    pub theme: &'static str,
    /// What in the link was not understood, since these keys have no field to show it at.
    pub faults: Vec<String>,
}

impl Page {
    pub fn from_link(link: &Link) -> Self {
        let mut faults = Vec::new();
        let mut choice = |key: &str, options: &[&str]| {
            let value = link.get(key).filter(|value| !value.is_empty())?;
            let place = options.iter().position(|option| option.eq_ignore_ascii_case(value.trim()));
            if place.is_none() {
                faults.push(format!(
                    "In this link, {key} is “{}”. It can be {}.",
                    shortened(value, 20),
                    options.join(" or ")
                ));
            }
            place
        };
        let view = choice("view", &View::ALL.map(View::key)).map(|place| View::ALL[place]).unwrap_or_default();
        let layout = match (choice("embed", &["0", "1"]), choice("only", &["roll"])) {
            (Some(1), Some(_)) if view == View::Roller => Layout::OnlyTheRoll,
            (Some(1), _) => Layout::Embedded,
            _ => Layout::Full,
        };
        let theme = choice("theme", &["light", "dark"]).map_or("", |place| ["light", "dark"][place]);
        choice("auto", &["on", "off"]);
        if link.get("v").is_some() {
            faults.push("This link is from a newer version of Pips, and may not open as it was meant to.".to_owned());
        }
        Self { view, layout, theme, faults }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_bad_value_is_named_and_an_unknown_key_is_ignored() {
        let page = Page::from_link(&Link::parse("?view=Compare&embed=1&theme=pink&fbclid=1"));
        assert_eq!((page.view, page.layout, page.theme), (View::Compare, Layout::Embedded, ""));
        assert_eq!(page.faults, ["In this link, theme is “pink”. It can be light or dark."]);
    }
}
