//! Which unit into which target: saved attackers against saved targets.

use pips_engine::attack::Situation;

use super::matchups::{Cell, MEASURES, Matchups};
use super::profiles::{FIRING, Side, attack};
use super::situation::situation;
use super::{Attacks, Tab};
use crate::browser::events;
use crate::browser::files::Download;
use crate::store::{Library, SavedUnit};
use crate::widgets::{
    Field, Part, State, Turn, Worker, block, button, el, file_buttons, fold, follow, labelled_button, line, row,
    section, shown_if, table, text, texts, watch,
};

const SHADES: [&str; 5] = ["shade0", "shade1", "shade2", "shade3", "shade4"];

pub fn view(attacks: Attacks) -> Part {
    let (solved, worker) = (State::new((Matchups::default(), Vec::new())), Worker::new());
    watch(
        move || (attacks.matchups(), attacks.profiles(|profiles| profiles.situation.read())),
        move |inputs| {
            solved.set(Default::default());
            let (matchups, situation) = inputs.clone();
            worker.start(async move |turn| {
                solve(&matchups, situation?, turn).await.map(|cells| solved.set((matchups, cells)))
            });
        },
    );

    let typed = move || attacks.inputs.read().measure.clone();
    let measure = move || MEASURES.iter().position(|(key, _)| *key == typed());
    let shade_by = Field::new("Shade by", "grid", typed, move |measure| attacks.inputs.write().measure = measure)
        .menu(&MEASURES)
        .error(move || measure().map_or("Choose one of these measures.", |_| "").to_owned());
    let download = move || {
        let (matchups, cells) = &*solved.read();
        Download::of(&matchups.to_csv(cells)).save("pips-grid.csv");
    };
    let guidance = move || match attacks.matchups().units.iter().any(Vec::is_empty) {
        true => "Save at least one attacker and one target under Profiles, and they meet here.",
        false => "Tap a cell to open its detail.",
    };
    let draw = move |((matchups, cells), measure): &((Matchups, Vec<Cell>), Option<usize>)| {
        measure.filter(|_| !cells.is_empty()).map(|measure| grid(attacks, matchups, cells, measure)).unwrap_or_default()
    };
    section(
        "Which unit into which target?",
        vec![
            attacks.library.warning("Attackers and targets aren’t"),
            shown_if(move || attacks.inputs.read().linked.is_some(), move || linked_notice(attacks)),
            block("row entry", vec![shade_by.view(), button("Download CSV", "", download)]),
            worker.progress_bar(),
            follow(move || (solved.get(), measure()), draw),
            line("hint", move || guidance().to_owned()),
            fold("Situation", attacks.profiles(|profiles| profiles.situation.read().is_none()), situation(attacks)),
            fold("Saved attackers and targets", false, manager(attacks)),
        ],
    )
}

async fn solve(matchups: &Matchups, situation: Situation, turn: &mut Turn) -> Option<Vec<Cell>> {
    let [attackers, targets] = &matchups.units;
    let (mut cells, count) = (Vec::new(), attackers.len() * targets.len());
    for (place, attacker) in attackers.iter().enumerate() {
        let weapons = matchups.rows(Side::Weapons, place);
        for target in 0..targets.len() {
            turn.breathe(cells.len() as f64 / count as f64).await?;
            let cell = match attack(&weapons, &matchups.rows(Side::Target, target), situation) {
                Ok(attack) => Cell::new(&turn.run(attack.outcome(), cells.len(), count).await?, attacker.points),
                Err(_) => Cell::default(),
            };
            cells.push(cell);
        }
    }
    Some(cells)
}

fn grid(attacks: Attacks, matchups: &Matchups, cells: &[Cell], measure: usize) -> Part {
    let [attackers, targets] = &matchups.units;
    let most = cells.iter().filter_map(|cell| cell.0[measure].value).fold(f64::MIN_POSITIVE, f64::max);
    let cell = |attacker: usize, target: usize| {
        let figure = &cells[attacker * targets.len() + target].0[measure];
        let shade = SHADES[(figure.value.unwrap_or(0.0) / most * (SHADES.len() - 1) as f64).round() as usize];
        let shown = if figure.text.is_empty() { "–" } else { &figure.text };
        let open = move || {
            let matchups = attacks.matchups();
            let mut inputs = attacks.inputs.write();
            inputs.profiles.rows = [matchups.rows(Side::Weapons, attacker), matchups.rows(Side::Target, target)];
            inputs.profiles.firing = FIRING[0].0.to_owned();
            inputs.tab = Tab::Profiles;
            events::scroll_to_top();
        };
        labelled_button(
            text(shown),
            &format!("{} into {}: {shown}", attackers[attacker].name, targets[target].name),
            shade,
            open,
        )
    };
    let row = |(place, attacker): (usize, &SavedUnit)| {
        [text(&attacker.name)].into_iter().chain((0..targets.len()).map(|target| cell(place, target))).collect()
    };
    let headings = texts(["Attacker"].into_iter().chain(targets.iter().map(|target| target.name.as_str())));
    block("grid", vec![table("Attackers against targets", headings, attackers.iter().enumerate().map(row).collect())])
}

fn linked_notice(attacks: Attacks) -> Part {
    let error = State::new(attacks.matchups().fault.to_owned());
    let show_mine = move || attacks.inputs.write().linked = None;
    let keep = move || {
        let [attackers, targets] = attacks.matchups().units;
        match attacks.library.change(|library| library.merge(&Library { attackers, targets, ..Library::default() })) {
            Ok(_) => show_mine(),
            Err(fault) => error.set(fault.to_owned()),
        }
    };
    block(
        "warning",
        vec![
            el("p").text("These units came with the link."),
            line("error", move || error.get()),
            row(vec![button("Save them with mine", "", keep), button("Show mine instead", "", show_mine)]),
        ],
    )
}

fn manager(attacks: Attacks) -> Vec<Part> {
    let library = attacks.library;
    let deleted = State::new(Vec::new());
    let item = move |is_attacker: bool, unit: &SavedUnit| {
        let cost = if unit.points > 0 { format!(", {} points", unit.points) } else { String::new() };
        let (what, label) = (
            format!("{} ({}{cost})", unit.name, if is_attacker { "attacker" } else { "target" }),
            format!("Delete {}", unit.name),
        );
        let unit = unit.clone();
        let delete = move || {
            deleted.write().push((is_attacker, unit.clone()));
            library.change(|library| library.units(is_attacker).retain(|saved| *saved != unit));
        };
        block("row spread", vec![text(&what), labelled_button(text("✕"), &label, "icon", delete)])
    };
    let list = move |saved: &Matchups| {
        let sides = [true, false].into_iter().zip(&saved.units);
        sides.flat_map(|(is_attacker, units)| units.iter().map(move |unit| item(is_attacker, unit))).collect::<Part>()
    };
    let undo = move || {
        let last = deleted.read().last().cloned();
        if last
            .is_some_and(|(is_attacker, unit)| library.change(|library| library.save_unit(is_attacker, unit)).is_ok())
        {
            deleted.write().pop();
        }
    };
    vec![
        follow(move || library.with(Matchups::saved), list),
        shown_if(move || !deleted.read().is_empty(), move || button("Undo delete", "offer", undo)),
        file_buttons(library),
    ]
}
