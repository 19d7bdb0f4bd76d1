//! Results, as `<output>` elements that people and programs can both read.

use std::sync::Arc;

use pips_engine::{Chance, Distribution};

use super::field::unique_id;
use super::{Live, Part, Source, block, copy_icon, el};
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

pub fn output(name: &str, figure: impl Source<Figure>) -> Part {
    any_output(name, &unique_id(), Arc::new(figure))
}

/// An output is a live region by default, which would announce every figure on every keystroke.
fn any_output(name: &str, id: &str, figure: Live<Figure>) -> Part {
    let (for_value, for_estimate) = (figure.clone(), figure.clone());
    el("output")
        .attrs(&[("id", id), ("name", name), ("aria-live", "off")])
        .live("data-value", move || for_value().value.map(in_full))
        .flag("data-estimate", "true", Arc::new(move || for_estimate().is_estimate))
        .live_text(move || Some(figure().text).filter(|text| !text.is_empty()).unwrap_or_else(|| "–".to_owned()))
}

/// A labelled output. With the class `copies` it has a copy button.
pub fn stat(label: &str, name: &str, class: &str, figure: impl Source<Figure>) -> Part {
    fn any(label: &str, name: &str, class: &str, figure: Live<Figure>) -> Part {
        let id = unique_id();
        let mut parts = vec![el("label").attr("for", &id).text(label), any_output(name, &id, figure.clone())];
        if class.ends_with("copies") {
            parts.push(copy_icon(label, move || figure().text.replace('−', "-")));
        }
        block(&format!("stat {class}"), parts)
    }
    any(label, name, class, Arc::new(figure))
}
