//! "Roll it": the attack played once with real dice.

use pips_engine::attack::{Attack, Game, Stage, StageDie};

use super::results::funnel_table;
use crate::browser::entropy::Crypto;
use crate::widgets::{Part, State, block, button, el, follow, line, text};

const STAGES: [(Stage, &str); 4] =
    [(Stage::Hit, "to hit"), (Stage::Wound, "to wound"), (Stage::Save, "to save"), (Stage::FeelNoPain, "Feel No Pain")];
/// For each stage. The counts in the table cover the rest.
const MOST_SHOWN: usize = 60;

pub fn roll_it(attack: Attack) -> Part {
    let (games, summary) = (State::new(0), State::new(String::new()));
    let play = move |&number: &usize| {
        let game = (number > 0).then(|| attack.play(&mut Crypto::default()));
        summary.set(match &game {
            Some(Ok(game)) => {
                format!("Game {number}: {} damage, {} of {} slain.", game.damage, game.slain, attack.models())
            }
            Some(Err(error)) => error.to_string(),
            None => String::new(),
        });
        game.and_then(Result::ok).map(|game| stages(&attack, &game)).unwrap_or_default()
    };
    Part::all(vec![
        button("Roll it", "primary", move || *games.write() += 1),
        line("status", move || summary.get()),
        follow(move || games.get(), play),
    ])
}

fn stages(attack: &Attack, game: &Game) -> Part {
    let mut parts = Vec::new();
    for (place, weapon) in attack.weapons().iter().enumerate() {
        for (stage, purpose) in STAGES {
            let dice: Vec<&StageDie> =
                game.dice.iter().filter(|die| (die.weapon, die.stage) == (place, stage)).collect();
            let standing = dice.iter().filter(|die| !die.rerolled);
            let heading = format!(
                "{}, {purpose}: {} of {}",
                weapon.name(),
                standing.clone().filter(|die| die.passed).count(),
                standing.count()
            );
            if !dice.is_empty() {
                parts.extend([
                    el("p").class("hint").text(&heading),
                    block("chips", dice.into_iter().take(MOST_SHOWN).map(chip).collect()),
                ]);
            }
        }
    }
    let funnels: Vec<_> =
        attack.weapons().iter().map(|weapon| weapon.name()).zip(game.funnels.iter().copied()).collect();
    parts.push(funnel_table("This game", &funnels));
    Part::all(parts)
}

fn chip(die: &StageDie) -> Part {
    let state = if die.rerolled { "rerolled" } else { ["failed", "passed"][usize::from(die.passed)] };
    el("span")
        .class(state)
        .holding(vec![text(&die.face.to_string()), el("span").class("unseen").text(&format!(" {state}, "))])
}
