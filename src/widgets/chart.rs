//! A chart of one distribution as bars, or of several as lines, read by pointer, touch or keys.

use std::sync::Arc;

use leptos::ev::{KeyboardEvent, PointerEvent};
use pips_engine::Chance;

use super::plot::{Bins, Plot, Reading};
use super::{Live, Part, Source, State, block, choices, el, follow, line, text};
use crate::browser::events;
use crate::format::{grouped, ways};

const MOST_BARS: i64 = 60;
/// The drawing's own units. It is stretched to fit, and its labels are ordinary text beside it.
const BIN: usize = 100;
const HEIGHT: usize = 1_000;

/// `label` names what is charted, for screen readers.
pub fn chart(label: &'static str, plot: impl Source<Plot>) -> Part {
    any_chart(label, Arc::new(plot))
}

fn any_chart(label: &'static str, plot: Live<Plot>) -> Part {
    let reading = State::new(0);
    let for_hiding = plot.clone();
    let drawing = follow(
        move || (plot(), reading.get()),
        move |(plot, reading)| {
            if !plot.series.is_empty() {
                Drawing::new(plot.clone(), Reading::ALL[*reading]).view(label)
            } else {
                Part::nothing()
            }
        },
    );
    let readings = choices("Chart shows", &Reading::NAMES, move || reading.get(), move |choice| reading.set(choice));
    el("div")
        .class("chart")
        .flag("hidden", "", Arc::new(move || for_hiding().series.is_empty()))
        .holding(vec![readings, drawing])
}

struct Drawing {
    plot: Plot,
    reading: Reading,
    bins: Bins,
    /// For each series, and then for the trials if there are any.
    shares: Vec<Vec<f64>>,
    top: f64,
}

impl Drawing {
    fn new(plot: Plot, reading: Reading) -> Self {
        let bins = Bins::new(&plot.series, plot.marked, MOST_BARS);
        let each_bin = |share: &dyn Fn(usize) -> f64| (0..bins.count).map(share).collect::<Vec<f64>>();
        let mut shares: Vec<_> = plot
            .series
            .iter()
            .map(|series| each_bin(&|place| bins.chance(&series.totals, place, reading).value()))
            .collect();
        if !plot.trials.is_empty() {
            shares.push(each_bin(&|place| bins.share_of(&plot.trials, place, reading)));
        }
        let top = shares.iter().flatten().fold(f64::MIN_POSITIVE, |top, &share| top.max(share));
        Self { plot, reading, bins, shares, top }
    }

    fn height(&self, share: f64) -> usize {
        (share / self.top * HEIGHT as f64).ceil() as usize
    }

    fn bar(&self, place: usize, height: usize) -> String {
        format!("M{} {HEIGHT}v-{height}h{}v{height}z", place * BIN + BIN / 12, BIN - BIN / 6)
    }

    fn points(&self, shares: &[f64], point: fn(usize, usize, usize) -> String) -> String {
        let height = |share| HEIGHT.saturating_sub(self.height(share));
        shares.iter().enumerate().map(|(place, &share)| point(place, place * BIN + BIN / 2, height(share))).collect()
    }

    /// Each with its class.
    fn paths(&self) -> Vec<(String, String)> {
        let dots = |shares| self.points(shares, |_, x, y| format!("M{x} {y}h.01"));
        let mut paths = Vec::new();
        if let [_] = self.plot.series[..] {
            let bar = |place: usize| self.bar(place, self.height(self.shares[0][place]));
            paths.push(("bars".to_owned(), (0..self.bins.count).map(bar).collect()));
            if let Some(place) = self.plot.marked.and_then(|total| self.bins.place_of(total)) {
                paths.push(("marked".to_owned(), bar(place)));
                paths.push(("marker".to_owned(), format!("M{} 0V{HEIGHT}", place * BIN + BIN / 2)));
            }
            paths.extend(self.shares.get(1).map(|trials| ("dots trials".to_owned(), dots(trials))));
        } else {
            for (series, shares) in self.shares.iter().enumerate() {
                let through =
                    self.points(shares, |place, x, y| format!("{}{x} {y}", if place == 0 { 'M' } else { 'L' }));
                paths.push((format!("series s{}", series % 8), through));
                paths.extend((self.bins.count <= 30).then(|| (format!("dots s{}", series % 8), dots(shares))));
            }
        }
        paths
    }

    fn chance(&self, series: usize, place: usize) -> Chance {
        self.bins.chance(&self.plot.series[series].totals, place, self.reading)
    }

    fn readout(&self, place: usize) -> String {
        let label = self.bins.label(place, self.reading);
        let [only] = &self.plot.series[..] else {
            let each = self
                .plot
                .series
                .iter()
                .enumerate()
                .map(|(series, named)| format!("{} {}", named.name, self.chance(series, place)));
            return format!("{label}: {}", each.collect::<Vec<_>>().join(", "));
        };
        let mut readout = format!("{label}: {}", self.chance(0, place));
        if let Some(ways) = ways(&only.totals, self.chance(0, place)) {
            readout += &format!(" ({ways})");
        }
        if let Some(trials) = self.shares.get(1) {
            readout += &format!(", rolled {}", Chance::exact(trials[place]));
        }
        readout
    }

    fn view(self, label: &'static str) -> Part {
        let count = self.bins.count;
        let start = self.plot.marked.unwrap_or_else(|| self.plot.series[0].totals.median());
        let cursor = State::new(self.bins.place_of(start).unwrap_or(0));
        let point = move |pointer: PointerEvent| {
            if let Some(share) = events::share_across(&pointer) {
                cursor.set(((share * count as f64) as usize).min(count - 1));
            }
        };
        let press = move |key: KeyboardEvent| {
            if let Some(place) = moved(cursor.get(), &key.key()) {
                key.prevent_default();
                cursor.set(place.min(count - 1));
            }
        };

        let paths: Vec<Part> =
            self.paths().into_iter().map(|(class, path)| el("path").class(&class).attr("d", &path).done()).collect();
        let (ticks, legend, top) = (self.ticks(), self.legend(), format!("{:.2}", Chance::exact(self.top)));
        let drawing = Arc::new(self);
        let readout = move || drawing.readout(cursor.get());
        let (for_line, for_slider) = (readout.clone(), readout);
        let band = el("path")
            .class("cursor")
            .live("d", move || Some(format!("M{} 0h{BIN}V{HEIGHT}h-{BIN}z", cursor.get() * BIN)));
        let picture = el("svg")
            .attrs(&[
                ("viewBox", &format!("0 0 {} {HEIGHT}", count * BIN)),
                ("preserveAspectRatio", "none"),
                ("aria-hidden", "true"),
            ])
            .child(band.done());
        let slider = el("div")
            .attrs(&[("class", "plot"), ("role", "slider"), ("tabindex", "0"), ("aria-label", label)])
            .attrs(&[("aria-valuemin", "0"), ("aria-valuemax", &(count - 1).to_string())])
            .live("aria-valuenow", move || Some(cursor.get().to_string()))
            .live("aria-valuetext", move || Some(for_slider()))
            .on("pointerdown", point)
            .on("pointermove", point)
            .on("keydown", press)
            .holding(vec![text(&top), picture.holding(paths), block("ticks", ticks)]);
        Part::all(vec![line("readout", for_line), slider, block("legend", legend)])
    }

    /// A slot for each bin, with a label in as many as fit a phone.
    fn ticks(&self) -> Vec<Part> {
        let longest = [0, self.bins.count - 1].map(|place| grouped(self.bins.start(place)).chars().count());
        let every = self.bins.count.div_ceil((36 / (longest[0].max(longest[1]) + 1)).clamp(1, 12));
        let offset = if longest[0] > 2 { every / 2 } else { 0 };
        let tick = |place| {
            el("span").text(&if place % every == offset { grouped(self.bins.start(place)) } else { String::new() })
        };
        (0..self.bins.count).map(tick).collect()
    }

    fn legend(&self) -> Vec<Part> {
        let key = |(series, named): (usize, &super::Series)| {
            let sample = el("path").class(&format!("series s{}", series % 8)).attr("d", "M0 4h44").done();
            let sample = el("svg").attrs(&[("viewBox", "0 0 44 8"), ("aria-hidden", "true")]).child(sample);
            el("span").holding(vec![sample.done(), text(&named.name)])
        };
        self.plot.series.iter().enumerate().filter(|_| self.plot.series.len() > 1).map(key).collect()
    }
}

fn moved(place: usize, key: &str) -> Option<usize> {
    match key {
        "ArrowLeft" | "ArrowDown" => Some(place.saturating_sub(1)),
        "ArrowRight" | "ArrowUp" => Some(place + 1),
        "Home" => Some(0),
        "End" => Some(usize::MAX),
        _ => None,
    }
}
