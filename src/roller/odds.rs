//! The odds of the selected roll.

use std::sync::Arc;

use pips_engine::{Chance, Distribution, Moments, Roll, RollError};

use super::Roller;
use super::form::Key;
use crate::browser::entropy::Crypto;
use crate::format::{self, ends, grouped};
use crate::target;
use crate::widgets::{
    Field, Figure, Part, Plot, Series, State, Turn, Worker, block, button, chart, download_odds, el, fold, follow,
    lazy_fold, line, odds_table, stat, table, texts, watch,
};

const TRIALS: usize = 10_000;

/// What has been found out about the roll so far.
#[derive(Default)]
struct Found {
    /// Known at once, from the rules.
    range: Option<pips_engine::Range>,
    moments: Option<Moments>,
    totals: Option<Arc<Distribution>>,
    words: Vec<(String, Chance)>,
    trials: Arc<[i64]>,
    failure: String,
}

#[derive(Clone, Copy)]
pub struct OddsPanel {
    roller: Roller,
    found: State<Found>,
    solver: Worker,
    /// For trials and downloads, which must not cancel the odds.
    errands: Worker,
}

impl OddsPanel {
    pub fn new(roller: Roller) -> Self {
        let panel = Self { roller, found: State::default(), solver: Worker::new(), errands: Worker::new() };
        watch(move || roller.read(|session| session.selected_roll().cloned()), move |roll| panel.solve(roll.clone()));
        panel
    }

    fn solve(self, roll: Option<Roll>) {
        self.errands.stop();
        self.found.set(Found {
            range: roll.as_ref().and_then(Roll::range),
            moments: roll.as_ref().and_then(Roll::moments),
            ..Found::default()
        });
        let Some(roll) = roll else { return self.solver.stop() };
        self.solver.start(async move |turn| {
            let odds = turn.run(roll.odds(), 0, 1).await?;
            let mut found = self.found.write();
            match odds {
                Ok(odds) => {
                    found.words = odds.words().unwrap_or_default().to_vec();
                    found.totals = odds.into_totals().map(Arc::new);
                    found.range = found.totals.as_ref().map(|totals| totals.range());
                }
                Err(error) => found.failure = error.to_string(),
            }
            Some(())
        });
    }

    fn figure(self, figure: impl Fn(&Distribution) -> Figure) -> Figure {
        self.found.read().totals.as_deref().map(figure).unwrap_or_default()
    }

    fn moment(self, exact: fn(Moments) -> f64, otherwise: fn(&Distribution) -> Figure) -> Figure {
        let moments = self.found.read().moments;
        moments.map_or_else(|| self.figure(otherwise), |moments| Figure::number(exact(moments), 3))
    }

    fn target(self) -> String {
        self.roller.read(|session| session.form.get(Key::AtLeast).to_owned())
    }

    fn plot(self) -> Plot {
        let found = self.found.read();
        let series = found.totals.iter().map(|totals| Series { name: String::new(), totals: totals.clone() }).collect();
        Plot { series, marked: self.roller.read(|session| session.marked_total()), trials: found.trials.clone() }
    }

    fn end(self, end: usize) -> Figure {
        self.found.read().range.map(|range| Figure::number(ends(range)[end], 0)).unwrap_or_default()
    }

    fn mean(self) -> Figure {
        self.moment(Moments::mean, |totals| Figure::mean(totals, 3))
    }

    /// The range and average in a line, for dice that are yet to be rolled.
    pub fn outlook(self) -> String {
        let [min, max, mean] = [self.end(0), self.end(1), self.mean()].map(|figure| figure.text.to_ascii_lowercase());
        if mean.is_empty() { mean } else { format!("From {min} to {max}, average {mean}") }
    }

    pub fn range(self) -> Part {
        block(
            "stats",
            vec![
                stat("Minimum possible total", "min", "copies", move || self.end(0)),
                stat("Maximum possible total", "max", "copies", move || self.end(1)),
                stat("Average possible total", "mean", "copies", move || self.mean()),
            ],
        )
    }

    /// The chart, with the rest folded away beneath it.
    pub fn view(self) -> Vec<Part> {
        let word_table = |words: &Vec<(String, Chance)>| {
            let rows = words.iter().map(|(word, chance)| texts([word.clone(), chance.to_string()])).collect();
            if !words.is_empty() {
                table("Chance of each face", texts(["Face", "Chance on one die"]), rows)
            } else {
                Part::nothing()
            }
        };
        vec![
            self.solver.progress_bar(),
            line("error", move || self.found.read().failure.clone()),
            line("estimate", move || {
                self.found.read().totals.as_deref().map(Figure::estimate_label).unwrap_or_default()
            }),
            line("verdict", move || self.verdict().unwrap_or_default()),
            chart("Chance of each total", move || self.plot()),
            follow(move || self.found.read().words.clone(), word_table),
            fold("More odds", !self.target().is_empty(), vec![self.details()]),
        ]
    }

    fn verdict(self) -> Option<String> {
        let totals = self.found.read().totals.clone()?;
        if self.roller.read(|session| session.selected_roll().is_some_and(Roll::is_test)) {
            return Some(format!("This succeeds {} of the time.", totals.at_least(1)));
        }
        let total = self.roller.read(|session| session.marked_total())?;
        Some(format!("{} or more comes up {:.2} of the time.", grouped(total), totals.at_least(total)))
    }

    fn details(self) -> Part {
        let ways = move |totals: &Distribution| {
            Some(format::ways(totals, totals.at_least(target::total(&self.target())?))? + " ways")
        };
        let median =
            |totals: &Distribution| Figure::number(totals.median() as f64, 0).estimated(totals.samples().is_some());
        let series = move || self.plot().series.pop();
        let download = move || self.errands.start(async move |turn| download_odds(&series()?.totals, turn).await);
        let target_field = Field::new(
            Key::AtLeast.label(),
            Key::AtLeast.name(),
            move || self.target(),
            move |text| self.roller.set(Key::AtLeast, &text),
        );
        Part::all(vec![
            target_field.error(move || target::error(&self.target())).view(),
            block(
                "stats",
                vec![
                    stat("Chance", "chance", "", move || self.figure(|totals| target::chance(&self.target(), totals))),
                    stat("Standard deviation", "sd", "", move || self.moment(Moments::sd, Figure::sd)),
                    stat("Median", "median", "", move || self.figure(median)),
                ],
            ),
            line("hint", move || self.found.read().totals.as_deref().and_then(ways).unwrap_or_default()),
            el("div").class("row").flag("hidden", "", Arc::new(move || self.found.read().totals.is_none())).holding(
                vec![
                    button("Roll 10,000 times", "", move || {
                        self.errands.start(async move |turn| self.roll_trials(turn).await)
                    }),
                    button("Download CSV", "", download),
                ],
            ),
            self.errands.progress_bar(),
            line("status", move || trials_summary(&self.found.read().trials)),
            lazy_fold("Table", move || follow(series, |series| series.as_ref().map(odds_table).unwrap_or_default())),
        ])
    }

    /// Real rolls from the real generator, which history never sees.
    async fn roll_trials(self, turn: &mut Turn) -> Option<()> {
        let roll = self.roller.read(|session| session.selected_roll().cloned())?;
        let (mut entropy, mut trials) = (Crypto::default(), Vec::new());
        while trials.len() < TRIALS {
            turn.breathe(trials.len() as f64 / TRIALS as f64).await?;
            match roll.throw(&mut entropy) {
                Ok(throw) => trials.push(throw.total().unwrap_or_default()),
                Err(error) => return self.fail(error),
            }
        }
        self.found.write().trials = trials.into();
        Some(())
    }

    fn fail(self, error: RollError) -> Option<()> {
        self.found.write().failure = error.to_string();
        Some(())
    }
}

fn trials_summary(trials: &[i64]) -> String {
    if trials.is_empty() {
        return String::new();
    }
    let mean = trials.iter().map(|&total| total as f64).sum::<f64>() / trials.len() as f64;
    format!("The dots on the chart are 10,000 real rolls, which averaged {}.", format::rounded(mean, 3))
}
