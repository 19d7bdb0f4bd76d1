//! The outcome of an attack by profiles.

use std::sync::Arc;

use pips_engine::attack::{Attack, Funnel, Outcome};

use super::{Attacks, editor, game};
use crate::format::{rounded, shortened};
use crate::page::Layout;
use crate::target;
use crate::widgets::{
    Field, Figure, Part, Plot, Series, State, Turn, Worker, block, chart, choices, columns, el, fold, follow, line,
    remark, section, stat, table, texts, watch,
};

type Stage = (&'static str, fn(&Funnel) -> f64);

/// The lines of a funnel. Those that are indented explain a loss, and are shown only if there is any.
const STAGES: [Stage; 11] = [
    ("Attacks", |funnel| funnel.attacks),
    ("Hits", |funnel| funnel.hits),
    ("Wounds", |funnel| funnel.wounds),
    ("↳ devastating", |funnel| funnel.devastating),
    ("↳ saved", |funnel| funnel.saves),
    ("↳ after the last model died", Funnel::too_late),
    ("Unsaved wounds", |funnel| funnel.unsaved),
    ("Damage dealt", |funnel| funnel.dealt),
    ("↳ stopped by Feel No Pain", |funnel| funnel.stopped),
    ("↳ wasted on overkill", Funnel::overkill),
    ("Wounds lost", |funnel| funnel.lost),
];

#[derive(Clone)]
struct Solved {
    attack: Attack,
    outcome: Outcome,
    /// Of damage, and of models slain.
    series: [Series; 2],
}

/// One attack, or one for each alternative.
#[derive(Clone, Default)]
struct Results {
    solved: Arc<[Solved]>,
    problem: String,
}

impl PartialEq for Results {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.solved, &other.solved)
    }
}

impl Results {
    fn peek(&self) -> String {
        let Some(Solved { outcome, .. }) = self.best() else { return String::new() };
        format!("{} damage, {} slain", Figure::mean(outcome.damage(), 2).text, Figure::mean(outcome.slain(), 2).text)
    }

    fn best(&self) -> Option<&Solved> {
        self.solved.iter().rev().max_by(|a, b| a.outcome.total().lost.total_cmp(&b.outcome.total().lost))
    }
}

pub fn view(attacks: Attacks, layout: Layout) -> Part {
    let (results, worker) = (State::new(Results::default()), Worker::new());
    watch(
        move || attacks.profiles(|profiles| profiles.attacks()),
        move |all| {
            results.set(Results { problem: all.as_ref().err().cloned().unwrap_or_default(), ..Results::default() });
            let all = all.clone().unwrap_or_default();
            worker.start(async move |turn| solve(all, turn).await.map(|solved| results.write().solved = solved.into()));
        },
    );

    let mut parts = vec![worker.progress_bar(), line("error", move || results.read().problem.clone())];
    parts.extend(headline(attacks, results));
    parts.push(follow(move || results.get(), details));
    let result = vec![section("Result", parts)];
    match layout {
        Layout::Full => {
            columns(vec![Part::all(editor::editors(attacks)), line("peek", move || results.read().peek())], result)
        }
        _ => columns(result, vec![fold("Weapons and target", false, editor::editors(attacks))]),
    }
}

async fn solve(attacks: Vec<Attack>, turn: &mut Turn) -> Option<Vec<Solved>> {
    let (mut solved, count) = (Vec::new(), attacks.len());
    for attack in attacks {
        let outcome = turn.run(attack.outcome(), solved.len(), count).await?;
        let name = shortened(attack.weapons()[0].name(), 30);
        let series = [outcome.damage(), outcome.slain()]
            .map(|totals| Series { name: name.clone(), totals: Arc::new(totals.clone()) });
        solved.push(Solved { attack, outcome, series });
    }
    Some(solved)
}

fn headline(attacks: Attacks, results: State<Results>) -> Vec<Part> {
    let typed = move || attacks.profiles(|profiles| profiles.target.clone());
    let figure = move |figure: fn(&Outcome, &str) -> Figure| {
        move || {
            results
                .read()
                .best()
                .map(|best| figure(&best.outcome, &typed()).estimated(best.outcome.damage().samples().is_some()))
                .unwrap_or_default()
        }
    };
    let best = move || {
        let results = results.read();
        results
            .best()
            .filter(|_| results.solved.len() > 1)
            .map(|best| format!("{} does the most damage:", best.series[0].name))
            .unwrap_or_default()
    };
    let charted = State::new(0);
    let plot = move || Plot {
        series: results.read().solved.iter().map(|solved| solved.series[charted.get()].clone()).collect(),
        ..Plot::default()
    };
    vec![
        line("estimate", move || {
            results.read().best().map(|best| Figure::estimate_label(best.outcome.damage())).unwrap_or_default()
        }),
        line("verdict", best),
        block(
            "stats",
            vec![
                stat("Average damage", "damage", "headline", figure(|outcome, _| Figure::mean(outcome.damage(), 2))),
                stat("Models slain", "slain", "headline", figure(|outcome, _| Figure::mean(outcome.slain(), 2))),
            ],
        ),
        block(
            "stats",
            vec![
                stat("Hits", "hits", "", figure(|outcome, _| Figure::number(outcome.total().hits, 2))),
                stat("Wounds", "wounds", "", figure(|outcome, _| Figure::number(outcome.total().wounds, 2))),
                stat("Saves made", "saves", "", figure(|outcome, _| Figure::number(outcome.total().saves, 2))),
            ],
        ),
        block(
            "stats",
            vec![
                Field::new("Slay at least", "atleast", typed, move |typed| {
                    attacks.edit_profiles(|profiles| profiles.target = typed)
                })
                .digits()
                .error(move || target::error(&typed()))
                .view(),
                stat("Chance of that", "chance", "", figure(|outcome, typed| target::chance(typed, outcome.slain()))),
                stat("Unit destroyed", "wipe", "", figure(|outcome, _| Figure::chance(outcome.wipe()))),
            ],
        ),
        choices("Chart of", &["Damage", "Models slain"], move || charted.get(), move |choice| charted.set(choice)),
        chart("Chance of each outcome", plot),
    ]
}

fn details(results: &Results) -> Part {
    let Some(best) = results.best() else { return Part::nothing() };
    let (mut parts, mut funnels) = (Vec::new(), Vec::new());
    for Solved { attack, outcome, .. } in results.solved.iter() {
        for (place, (weapon, funnel)) in attack.weapons().iter().zip(outcome.funnels()).enumerate() {
            parts.push(el("p").class("words").text(&format!("{}: {}.", weapon.name(), attack.rolls_needed(place))));
            funnels.push((weapon.name(), *funnel));
        }
    }
    let mut notes: Vec<String> = Vec::new();
    for note in results.solved.iter().flat_map(|solved| solved.attack.notes()) {
        notes.extend((!notes.contains(&note)).then_some(note));
    }
    parts.extend(notes.into_iter().map(|note| remark(note, Vec::new())));

    if results.solved.len() > 1 {
        let row = |Solved { outcome, series, .. }: &Solved| {
            texts([
                series[0].name.clone(),
                Figure::mean(outcome.damage(), 2).text,
                Figure::mean(outcome.slain(), 2).text,
                Figure::chance(outcome.wipe()).text,
            ])
        };
        parts.push(table(
            "Alternatives",
            texts(["Weapon", "Damage", "Slain", "Destroyed"]),
            results.solved.iter().map(row).collect(),
        ));
    } else if funnels.len() > 1 {
        funnels.push(("In all", best.outcome.total()));
    }
    parts.push(funnel_table("On average", &funnels));
    parts.push(game::roll_it(best.attack.clone()));
    Part::all(parts)
}

/// A column for each named funnel.
pub fn funnel_table(caption: &'static str, funnels: &[(&str, Funnel)]) -> Part {
    let row = |(stage, figure): Stage| {
        let is_shown = !stage.starts_with('↳') || funnels.iter().any(|(_, funnel)| figure(funnel) >= 0.005);
        is_shown.then(|| {
            texts([stage.to_owned()].into_iter().chain(funnels.iter().map(|(_, funnel)| rounded(figure(funnel), 2))))
        })
    };
    let headings = [caption.to_owned()].into_iter().chain(funnels.iter().map(|(name, _)| shortened(name, 20)));
    table(caption, texts(headings), STAGES.into_iter().filter_map(row).collect())
}
