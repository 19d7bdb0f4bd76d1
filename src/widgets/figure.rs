//! Results, as `<output>` elements that people and programs can both read.

use leptos::prelude::*;
use pips_engine::{Chance, Distribution};

use super::copy_icon;
use super::field::unique_id;
use crate::format::{grouped, in_full, rounded};

/// The default is no result.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Figure {
    pub text: String,
    pub value: Option<f64>,
    pub is_estimate: bool,
}

impl Figure {
    pub fn number(value: f64, decimals: u32) -> Self {
        Self { text: rounded(value, decimals), value: Some(value), is_estimate: false }
    }

    pub fn chance(chance: Chance) -> Self {
        let margin =
            chance.margin().filter(|&margin| margin > 0.0 && margin < chance.value().min(1.0 - chance.value()));
        let text =
            margin.map_or_else(|| chance.to_string(), |margin| format!("≈{chance} ± {:.1}", Chance::exact(margin)));
        Self { text, value: Some(chance.value()), is_estimate: chance.margin().is_some() }
    }

    pub fn mean(totals: &Distribution, decimals: u32) -> Self {
        let mut mean = Self::number(totals.moments().mean(), decimals);
        if let Some(margin) = totals.mean_margin() {
            mean = mean.estimated(true);
            mean.text += &format!(" ± {}", rounded(margin, decimals));
        }
        mean
    }

    pub fn sd(totals: &Distribution) -> Self {
        Self::number(totals.moments().sd(), 3).estimated(totals.mean_margin().is_some())
    }

    /// Empty if `totals` is exact.
    pub fn estimate_label(totals: &Distribution) -> String {
        let label = |samples: u32| {
            let margin = Chance::exact(0.98 / f64::from(samples).sqrt());
            format!(
                "An estimate from {} simulated rolls. Chances are within about ±{margin:.1}.",
                grouped(samples.into())
            )
        };
        totals.samples().map(label).unwrap_or_default()
    }

    pub fn estimated(self, is_estimate: bool) -> Self {
        let sign = if is_estimate && !self.text.starts_with('≈') { "≈" } else { "" };
        Self { text: format!("{sign}{}", self.text), is_estimate, ..self }
    }
}

pub fn output(name: &str, figure: impl Fn() -> Figure + Send + Sync + 'static) -> AnyView {
    any_output(name, None, Signal::derive(figure))
}

/// An output is a live region by default, which would announce every figure on every keystroke.
fn any_output(name: &str, id: Option<String>, figure: Signal<Figure>) -> AnyView {
    view! {
        <output
            id=id name=name.to_owned() aria-live="off"
            data-value=move || figure.get().value.map(in_full)
            data-estimate=move || figure.get().is_estimate.then_some("true")
        >
            {move || Some(figure.get().text).filter(|text| !text.is_empty()).unwrap_or_else(|| "–".to_owned())}
        </output>
    }
    .into_any()
}

/// A labelled output. With the class `copies` it has a copy button.
pub fn stat(
    label: &'static str,
    name: &'static str,
    class: &'static str,
    figure: impl Fn() -> Figure + Send + Sync + 'static,
) -> AnyView {
    fn any(label: &'static str, name: &'static str, class: &'static str, figure: Signal<Figure>) -> AnyView {
        let id = unique_id();
        let for_pasting = move || figure.get().text.replace('−', "-");
        view! {
            <div class=format!("stat {class}")>
                <label for=id.clone()>{label}</label>
                {any_output(name, Some(id), figure)}
                {class.contains("copies").then(|| copy_icon(label, for_pasting))}
            </div>
        }
        .into_any()
    }
    any(label, name, class, Signal::derive(figure))
}
