//! Several rolls on one chart.

mod state;

use std::sync::Arc;

use pips_engine::Roll;

use crate::browser::files::Download;
use crate::format::roll_name;
use crate::link::Link;
use crate::page::Layout;
use crate::target;
use crate::widgets::{
    Field, Figure, Part, Plot, Series, State, Turn, Worker, block, button, chart, columns, follow, labelled_button,
    line, notation_remarks, output, row, section, shown_if, table, text, texts, watch,
};
use state::{Entry, Inputs, MOST_ROLLS, Results};

const QUESTIONS: [(&str, &[&str], &str); 3] = [
    ("2d6 or 1d12?", &["2d6", "1d12"], "8"),
    ("Advantage or +5?", &["2d20kh1", "1d20+5"], "15"),
    ("Intransitive dice", &["d{2,2,4,4,9,9}", "d{1,1,6,6,8,8}", "d{3,3,5,5,7,7}"], ""),
];

#[derive(Clone, Copy)]
pub struct Compare(State<Inputs>);

impl Compare {
    pub fn new() -> Self {
        Self(State::new(Inputs::from_link(&Link::default())))
    }

    pub fn link(self) -> Link {
        self.0.read().to_link()
    }

    pub fn open(self, link: &Link) {
        self.0.set(Inputs::from_link(link));
    }

    fn target(self) -> String {
        self.0.read().target.clone()
    }

    pub fn view(self, layout: Layout) -> Part {
        let (results, worker) = (State::new(Results::default()), Worker::new());
        watch(
            move || self.0.read().rolls(),
            move |rolls| {
                let rolls = rolls.clone();
                results.set(Results::default());
                worker.start(async move |turn| solve(rolls, turn).await.map(|solved| results.set(solved)));
            },
        );
        let download = move || Download::of(&results.read().to_csv(&self.target())).save("pips-compare.csv");
        let estimates = move || {
            results.read().series.iter().map(|series| Figure::estimate_label(&series.totals)).max().unwrap_or_default()
        };
        let odds = vec![
            worker.progress_bar(),
            line("error", move || results.read().failure.clone()),
            line("estimate", estimates),
            chart("Chance of each total", move || Plot { series: results.read().series.clone(), ..Plot::default() }),
            follow(move || results.get(), move |results| self.tables(results)),
            row(vec![button("Download CSV", "", download)]),
        ];
        columns(vec![section("Rolls to compare", self.fields(layout))], vec![section("Odds", odds)])
    }

    fn fields(self, layout: Layout) -> Vec<Part> {
        let count = move || self.0.read().entries.len();
        let question = |(label, notations, target): (&str, &'static [&str], &'static str)| {
            button(label, "quiet", move || self.0.set(Inputs::of(notations, target)))
        };
        let left_out = move || match self.0.read().left_out {
            0 => String::new(),
            extra => format!("At most 8 rolls can be compared, so {extra} from the link were left out."),
        };
        vec![
            follow(count, move |&count| (0..count).map(|place| self.entry(place)).collect::<Part>()),
            line("error", left_out),
            shown_if(
                move || count() < MOST_ROLLS,
                move || row(vec![button("Add a roll", "", move || self.0.write().entries.push(Entry::new("")))]),
            ),
            Field::new("Target to reach", "atleast", move || self.target(), move |typed| self.0.write().target = typed)
                .error(move || target::error(&self.target()))
                .view(),
            if layout == Layout::Full { row(QUESTIONS.map(question).into()) } else { Part::nothing() },
        ]
    }

    fn entry(self, place: usize) -> Part {
        let entry = move || self.0.read().entries.get(place).cloned().unwrap_or_else(|| Entry::new(""));
        let set = move |typed: &str| self.0.write().entries[place] = Entry::new(typed);
        let label = format!("Roll {}", place + 1);
        let field = Field::new(&label, "notation", move || entry().typed, move |typed| set(&typed))
            .class("notation")
            .error(move || entry().roll().and_then(Result::err).unwrap_or_default());
        let remove = move || drop(self.0.write().entries.remove(place));
        let words = move || {
            entry().reading.and_then(Result::ok).map(|reading| reading.expression.in_words()).unwrap_or_default()
        };
        Part::all(vec![
            block(
                "row entry",
                vec![field.view(), labelled_button(text("✕"), &format!("Remove number {}", place + 1), "icon", remove)],
            ),
            line("words", words),
            follow(entry, move |entry| {
                entry.reading.as_ref().map(|reading| notation_remarks(&entry.typed, reading, set)).unwrap_or_default()
            }),
        ])
    }

    fn tables(self, results: &Results) -> Part {
        let summary = |(number, series): (&usize, &Series)| {
            let cell = |(column, (name, _)): (usize, (&str, &str))| {
                let series = series.clone();
                output(&format!("{name}-{number}"), move || Results::figures(&series, &self.target())[column].clone())
            };
            [text(&series.name)].into_iter().chain(Results::FIGURES.into_iter().enumerate().map(cell)).collect()
        };
        let contest = |&(first, second, contest): &(usize, usize, pips_engine::Contest)| {
            let pair = format!("{}-{}", results.numbers[first], results.numbers[second]);
            let cell = |(name, chance)| output(&format!("{name}-{pair}"), move || Figure::chance(chance));
            let cells = [("wins", contest.wins), ("ties", contest.ties), ("loses", contest.loses)].map(cell);
            [text(&format!("{} against {}", results.series[first].name, results.series[second].name))]
                .into_iter()
                .chain(cells)
                .collect()
        };
        let headings = texts(["Roll"].into_iter().chain(Results::FIGURES.map(|figure| figure.1)));
        let tables = [
            ("Each roll", headings, results.numbers.iter().zip(&results.series).map(summary).collect::<Vec<_>>()),
            (
                "Head to head",
                texts(["Head to head", "Wins", "Ties", "Loses"]),
                results.contests.iter().map(contest).collect(),
            ),
        ];
        let tables = tables
            .into_iter()
            .filter(|(.., rows)| !rows.is_empty())
            .map(|(caption, headings, rows)| table(caption, headings, rows));
        tables.collect::<Part>()
    }
}

async fn solve(rolls: Vec<(usize, Roll)>, turn: &mut Turn) -> Option<Results> {
    let mut results = Results::default();
    for (place, (number, roll)) in rolls.iter().enumerate() {
        let name = roll_name(roll, 40);
        match turn.run(roll.odds(), place, rolls.len()).await? {
            Ok(odds) => {
                results.numbers.push(*number);
                results.series.extend(odds.into_totals().map(|totals| Series { name, totals: Arc::new(totals) }));
            }
            Err(error) => results.failure = format!("{name}: {error}"),
        }
    }
    for first in 0..results.series.len() {
        for second in first + 1..results.series.len() {
            turn.breathe(1.0).await?;
            results.contests.push((
                first,
                second,
                results.series[first].totals.against(&results.series[second].totals),
            ));
        }
    }
    Some(results)
}
