//! The quick form and its results.

use std::sync::Arc;

use pips_engine::attack::{self, FieldError, Funnel, Quick, wound_roll};
use pips_engine::text::whole_number;
use pips_engine::{Chance, Distribution};

use super::Attacks;
use super::quick_form::{FIELDS, QuickField, QuickForm};
use crate::format::rounded;
use crate::link::Link;
use crate::widgets::{
    Field, Figure, Part, Plot, Series, State, Worker, block, button, chart, columns, copy_button, fold, follow, line,
    row, section, shown_if, stat, table, texts, watch,
};

/// The message for `field`, or nothing.
pub fn error_at(errors: &[FieldError], field: attack::Field) -> String {
    errors.iter().find(|error| error.field() == field).map(ToString::to_string).unwrap_or_default()
}

#[derive(Default)]
struct Results {
    /// `None` while it is being worked out, and `Some(None)` if there is none.
    damage: Option<Option<Arc<Distribution>>>,
    /// What was pinned, in words, with its distribution.
    pinned: Option<(f64, String, Option<Arc<Distribution>>)>,
}

pub fn view(attacks: Attacks) -> Part {
    let reset = move || attacks.inputs.write().quick = QuickForm::from_link(&Link::default());
    let form = vec![
        block("fields", FIELDS.iter().map(|each| field(attacks, each)).collect()),
        wound_helper(attacks),
        row(vec![button("Reset", "", reset)]),
    ];
    let peek = move || {
        attacks
            .inputs
            .read()
            .quick
            .read()
            .map(|quick| format!("Average damage {}", rounded(quick.averages().dealt, 2)))
            .unwrap_or_default()
    };
    columns(vec![section("Attack", form), line("peek", peek)], vec![section("Result", results(attacks))])
}

fn field(attacks: Attacks, &QuickField { field, key, label, hint, .. }: &QuickField) -> Part {
    let value = move || attacks.inputs.read().quick.0.get(field).to_owned();
    Field::new(label, key, value, move |typed| attacks.inputs.write().quick.0.set(field, &typed))
        .hint(hint)
        .error(move || error_at(&attacks.inputs.read().quick.read().err().unwrap_or_default(), field))
        .view()
}

fn wound_helper(attacks: Attacks) -> Part {
    let texts = [State::new(String::new()), State::new(String::new())];
    let number = |text: State<String>| whole_number(&text.get(), 1..=100);
    let field = |(label, name, text): (&str, &'static str, State<String>)| {
        let edit = move |typed| {
            text.set(typed);
            if let [Ok(strength), Ok(toughness)] = texts.map(number) {
                attacks
                    .inputs
                    .write()
                    .quick
                    .0
                    .set(attack::Field::WoundRoll, &wound_roll(strength as u32, toughness as u32).to_string());
            }
        };
        let error = move || {
            number(text).err().filter(|_| !text.read().is_empty()).map(|error| error.to_string()).unwrap_or_default()
        };
        Field::new(label, name, move || text.get(), edit).digits().error(error).view()
    };
    let fields = [("Strength", "strength", texts[0]), ("Toughness", "toughness", texts[1])].map(field);
    fold("Find the roll to wound", false, vec![block("fields", fields.into())])
}

fn results(attacks: Attacks) -> Vec<Part> {
    let quick = move || attacks.inputs.read().quick.read().ok();
    let (results, worker) = (State::new(Results::default()), Worker::new());
    watch(quick, move |quick| {
        results.write().damage = None;
        let job = quick.as_ref().map(Quick::damage);
        worker.start(async move |turn| {
            turn.run(job?, 0, 1).await.map(|damage| results.write().damage = Some(damage.map(Arc::new)))
        });
    });

    let average = move |stage: fn(Funnel) -> f64| {
        move || quick().map(|quick| Figure::number(stage(quick.averages()), 2)).unwrap_or_default()
    };
    let words = move |class, say: fn(&QuickForm, &Quick) -> String| {
        line(class, move || quick().map(|quick| say(&attacks.inputs.read().quick, &quick)).unwrap_or_default())
    };
    let plot = move || {
        let results = results.read();
        let pinned = results.pinned.as_ref().and_then(|pinned| pinned.2.clone());
        let named = [("Now", results.damage.clone().flatten()), ("Pinned", pinned)];
        Plot {
            series: named
                .into_iter()
                .filter_map(|(name, totals)| Some(Series { name: name.to_owned(), totals: totals? }))
                .collect(),
            ..Plot::default()
        }
    };
    let no_chart = move || match quick().filter(|_| matches!(results.read().damage, Some(None))) {
        Some(quick) if quick.is_average_only() => {
            "A typed average gives averages only. Type the dice, such as D6, to see the spread."
        }
        Some(_) => "This attack is too large to chart. Its averages are exact.",
        None => "",
    };
    let pin = move || {
        let damage = results.read().damage.clone().flatten();
        results.write().pinned =
            quick().map(|quick| (quick.averages().dealt, attacks.inputs.read().quick.assumptions(&quick), damage));
    };
    let pinned = move || results.read().pinned.as_ref().map(|(damage, words, _)| (*damage, words.clone()));
    let pinned_stat = move || {
        stat("Pinned damage", "pinned", "headline", move || {
            pinned().map(|pinned| Figure::number(pinned.0, 2)).unwrap_or_default()
        })
    };
    vec![
        block(
            "stats",
            vec![
                stat("Average damage", "damage", "headline", average(|funnel| funnel.dealt)),
                shown_if(move || pinned().is_some(), pinned_stat),
            ],
        ),
        block(
            "stats",
            vec![
                stat("Hits", "hits", "", average(|funnel| funnel.hits)),
                stat("Wounds", "wounds", "", average(|funnel| funnel.wounds)),
                stat("Saves made", "saves", "", average(|funnel| funnel.saves)),
                stat("Damage dealt", "dealt", "", average(|funnel| funnel.dealt)),
            ],
        ),
        words("verdict", |_, quick| QuickForm::weakest_stage(quick)),
        follow(quick, |quick| quick.as_ref().map(stage_table).unwrap_or_default()),
        words("hint", |form, quick| format!("Assumes {}", form.assumptions(quick))),
        words("code", |_, quick| QuickForm::formula(quick)),
        line("hint", move || {
            pinned().map(|(damage, words)| format!("Pinned, {}: {words}", rounded(damage, 2))).unwrap_or_default()
        }),
        worker.progress_bar(),
        line("hint", move || no_chart().to_owned()),
        chart("Chance of each amount of damage", plot),
        row(vec![
            button("Pin", "", pin),
            shown_if(move || pinned().is_some(), move || button("Unpin", "", move || results.write().pinned = None)),
            copy_button("Copy results", move || attacks.inputs.read().quick.to_text()),
        ]),
    ]
}

fn stage_table(quick: &Quick) -> Part {
    let [hit, wound, unsaved] = quick.chances();
    let stages = [
        ("An attack hits", hit),
        ("A hit wounds", wound),
        ("A wound is not saved", unsaved),
        ("A hit deals damage", wound * unsaved),
    ];
    let rows = stages.map(|(stage, chance)| texts([stage.to_owned(), Chance::exact(chance).to_string()]));
    table("Chance at each stage", texts(["Stage", "Chance"]), rows.into())
}
