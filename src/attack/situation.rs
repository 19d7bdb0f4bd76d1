//! Editing the circumstances of an attack, which the profiles and the grid share.

use std::sync::Arc;

use super::Attacks;
use super::profiles::{CONDITIONS, Circumstances, EDITIONS};
use crate::widgets::{Field, Part, block, checkbox, el};

pub fn situation(attacks: Attacks) -> Vec<Part> {
    let read = move |text: fn(&Circumstances) -> String| move || attacks.profiles(|profiles| text(&profiles.situation));
    let edition = Field::new("Edition", "edition", read(|own| own.edition.clone()), move |edition| {
        attacks.edit_profiles(|p| p.situation.edition = edition)
    })
    .menu(&EDITIONS)
    .error(read(|own| own.edition().err().unwrap_or_default()));
    let distance = Field::new("Distance in inches", "distance", read(|own| own.distance.clone()), move |inches| {
        attacks.edit_profiles(|p| p.situation.distance = inches)
    })
    .hint("Optional. Decides range and half range")
    .error(read(|own| own.distance().err().unwrap_or_default()));
    let condition = |(key, label): (&'static str, &'static str)| {
        checkbox(
            label,
            Some(("with", key)),
            move || attacks.profiles(|p| p.situation.has(key)),
            move |on| attacks.edit_profiles(|p| p.situation.switch(key, on)),
        )
    };
    let unknown = read(|own| own.unknown_condition().unwrap_or_default());
    let boxes = el("div")
        .attrs(&[("class", "row"), ("role", "group"), ("aria-label", "Conditions"), ("aria-describedby", "with-error")])
        .flag("aria-invalid", "true", Arc::new(move || !unknown().is_empty()))
        .holding(CONDITIONS.map(condition).into());
    vec![
        block("fields", vec![edition.view(), distance.view()]),
        boxes,
        el("p").class("error").attr("id", "with-error").live_text(unknown),
    ]
}
