//! The attack sequence: reference cases, the rules one by one, and the die-by-die player as a witness.

mod support;

use pips_engine::Seeded;
use pips_engine::attack::{Attack, AttackError, Field, Funnel, Group, Profile, Quick, Situation, Stage, Weapon};
use serde_json::Value;
use support::attack::attack;
use support::generate::Generator;
use support::{Script, assert_close, cases};

fn quick(link: &Value) -> Quick {
    use Field::*;
    let mut form = Profile::default();
    let keys = ["attacks", "hit", "wound", "save", "invuln", "savemod", "damage", "shots"];
    for (key, field) in
        keys.into_iter().zip([Attacks, Skill, WoundRoll, Save, Invulnerable, SaveModifier, Damage, Shots])
    {
        form.set(field, link[key].to_string().trim_matches('"'));
    }
    Quick::read(&form).unwrap()
}

#[test]
fn reference_cases_are_exact() {
    for case in cases(include_str!("cases/attack.jsonl")) {
        let link = &case["link"];
        let rows = |key: &str| {
            link[key].as_array().map(|rows| rows.iter().map(|row| row.as_str().unwrap()).collect::<Vec<_>>())
        };
        let (funnel, slain, wipe) = if let (Some(weapons), Some(groups)) = (rows("weapon"), rows("defender")) {
            let outcome =
                attack(&weapons, &groups, link["edition"].as_u64().unwrap(), link["with"].as_str().unwrap_or(""))
                    .outcome()
                    .finish();
            assert_eq!(outcome.damage().samples(), None);
            assert_close(outcome.damage().moments().mean(), outcome.total().lost, 0.0, "the funnel's damage");
            (outcome.total(), outcome.slain().moments().mean(), outcome.wipe().value())
        } else {
            let quick = quick(link);
            match quick.damage().finish() {
                Some(damage) => {
                    assert_close(damage.moments().mean(), quick.averages().dealt, 0.0, "the chart's damage")
                }
                None => assert!(quick.is_average_only()),
            }
            (quick.averages(), f64::NAN, f64::NAN)
        };
        let outputs = [
            ("hits", funnel.hits),
            ("wounds", funnel.wounds),
            ("saves", funnel.saves),
            ("damage", funnel.lost),
            ("slain", slain),
            ("wipe", wipe),
        ];
        for (name, expected) in case["expect"].as_object().unwrap() {
            let actual = outputs.iter().find(|output| output.0 == name).unwrap().1;
            assert_close(actual, expected.as_f64().unwrap(), 0.0, &format!("{name} in {}", case["case"]));
        }
    }
}

#[test]
fn the_rolls_needed_follow_the_situation() {
    let needed = |keywords: &str, edition, with| {
        attack(&[&format!("Gun [{keywords}] | 24\" | 1 | 3+ | 5 | -2 | 1")], &["5x Line T4 Sv3+ W2"], edition, with)
            .rolls_needed(0)
    };
    let hit = |keywords, edition, with| needed(keywords, edition, with).split(", wounds").next().unwrap().to_owned();
    assert_eq!(needed("", 11, "cover"), "Hits on 4+ because of cover, wounds on 3+, saved on 5+");
    assert_eq!(needed("", 10, "cover"), "Hits on 3+, wounds on 3+, saved on 4+");
    assert_eq!(needed("Ignores Armour, -1 Wound", 10, "cover"), "Hits on 3+, wounds on 4+, no save");
    assert_eq!(needed("", 11, "25"), "Out of range");
    assert_eq!(hit("-1 Hit", 11, "cover"), "Hits on 5+ because of cover and −1 to hit");
    assert_eq!(hit("-1 Hit, Psychic", 11, "cover"), "Hits on 3+");
    assert_eq!(hit("Plunging Fire", 11, ""), "Hits on 2+ because of Plunging Fire");
    assert_eq!(hit("Plunging Fire", 10, ""), "Hits on 3+");
    assert_eq!(
        hit("Indirect Fire, Re-roll Hits", 10, "indirect"),
        "Hits on 4+ because of Indirect Fire (re-rolling failures)"
    );
    assert_eq!(hit("Indirect Fire, Re-roll Hits", 11, "indirect"), "Hits on 6+ because of cover and Indirect Fire");
    assert_eq!(
        hit("Indirect Fire", 11, "indirect,stationary,spotted"),
        "Hits on 4+ because of cover and Indirect Fire"
    );
}

#[test]
fn distance_decides_half_range_for_each_weapon() {
    let weapons =
        ["Long [Rapid Fire 1] | 24\" | 1 | 3+ | 4 | 0 | 1", "Short [Rapid Fire 1] | 18\" | 1 | 3+ | 4 | 0 | 1"];
    let outcome = attack(&weapons, &["Line T4 Sv3+ W2"], 11, "half-range,12").outcome().finish();
    assert_eq!(outcome.funnels().iter().map(|funnel| funnel.attacks).collect::<Vec<_>>(), [2.0, 1.0]);
}

#[test]
fn precision_wounds_the_character_first() {
    let slain = |keywords: &str| {
        let weapon = format!("Gun [Torrent, {keywords}] | 24\" | 1 | N/A | 8 | -6 | 3");
        let outcome =
            attack(&[&weapon], &["Leader T4 Sv2+ W3 [Character]", "Guard T4 Sv2+ W9"], 11, "").outcome().finish();
        outcome.slain().moments().mean()
    };
    assert_close(slain("Precision"), 5.0 / 6.0, 0.0, "with Precision");
    assert_eq!(slain(""), 0.0);
}

#[test]
fn keywords_that_do_nothing_are_listed() {
    let weapon = "Gun [Assault, Heavy, Zappy, LETHAL HITS: non-MONSTER/VEHICLE, Twin Linked, Twin-linked] | 24\" | 6 | 3+ | 4 | 0 | 1";
    assert_eq!(
        attack(&[weapon], &["Tank T9 Sv3+ W10 [Vehicle, Feel No Pian 5+]"], 11, "").notes(),
        [
            "Gun: not known, so not applied: Zappy.",
            "Gun: no bearing on this result: Assault, Heavy, LETHAL HITS: non-MONSTER/VEHICLE.",
            "Tank: not known, so not applied: Feel No Pian 5+."
        ]
    );
}

#[test]
fn a_game_shows_its_dice_and_takes_saves_lowest_first() {
    let attack = attack(
        &["2x Gun [Re-roll Hit 1s] | 24\" | 1 | 3+ | 4 | 0 | 1"],
        &["First T4 Sv5+ W1", "Second T4 Sv3+ W1"],
        11,
        "",
    );
    let game = attack.play(&mut Script::faces(&[1, 3, 6, 4, 5, 4, 2])).unwrap();
    let dice: Vec<_> = game.dice.iter().map(|die| (die.stage, die.face, die.passed)).collect();
    assert_eq!(dice[5..], [(Stage::Save, 2, false), (Stage::Save, 4, true)]);
    assert_eq!((game.dice[0].rerolled, game.damage, game.slain), (true, 1, 1));
}

#[test]
fn limits_are_refused_and_heavy_attacks_are_estimated() {
    let refusal = |weapon: &str, group: &str| {
        let (weapon, group) =
            (Weapon::read(&Profile::weapon(weapon)).unwrap(), Group::read(&Profile::group(group)).unwrap());
        Attack::new(vec![weapon], vec![group], Situation::default()).err()
    };
    assert_eq!(refusal("1000x Gun | Melee | 2 | 3+ | 4 | 0 | 1", "200x Mob T3 Sv5+ W5"), None);
    assert_eq!(refusal("1000x Gun | Melee | D3 | 3+ | 4 | 0 | 1", "Mob T3 Sv5+ W1"), Some(AttackError::TooManyAttacks));
    assert_eq!(refusal("Gun | Melee | 2 | 3+ | 4 | 0 | 1", "200x Mob T3 Sv5+ W6"), Some(AttackError::TargetTooLarge));

    let deferred = ["Gun [Devastating Wounds] | 24\" | 12 | 3+ | 4 | 0 | 1"; 8];
    let is_exact =
        |group, edition| attack(&deferred, &[group], edition, "").outcome().finish().damage().samples().is_none();
    assert!(is_exact("20x Line T4 Sv3+ W2", 10) && is_exact("100x Line T4 Sv3+ W3", 11));
    assert!(!is_exact("100x Line T4 Sv3+ W3", 10));
}

fn random_attack(generator: &mut Generator) -> Attack {
    const ON_WEAPONS: &str = "Lethal Hits|Sustained Hits 1|Sustained Hits D3|Devastating Wounds|Devastating Wounds|Torrent|Twin-linked|Heavy|\
        Lance|Blast|Cleave 1|Rapid Fire D3|Melta 2|Precision|Precision|Indirect Fire|Indirect Fire|Ignores Cover|Psychic|Plunging Fire|\
        Anti-Infantry 4+|+1 Hit|-1 Hit|+1 Wound|Re-roll Hits|Re-roll Wound 1s|Fish for Critical Hits|Fish for Critical Wounds|\
        Critical Hits 5+|Ignores Armour|Decline Lethal Hits";
    const ON_GROUPS: &str =
        "Infantry|Feel No Pain 5+|Feel No Pain 4+|Stealth|-1 Hit|-1 Wound|-1 Damage|Half Damage|Character|Character";
    let mut some = |choices: &str, most: u32| {
        let choices: Vec<&str> = choices.split('|').collect();
        (0..1 + generator.below(most)).map(|_| generator.pick(&choices)).collect::<Vec<_>>().join(",")
    };
    let weapons: Vec<String> = (0..some("a", 3).len().div_ceil(2))
        .map(|_| {
            let stats = ["24\"|12\"|Melee", "1|2|D3|D6", "2|3|4|5", "3|4|8|2D6", "0|-1|-3", "1|2|D3|D6+1"]
                .map(|choices| some(choices, 1));
            format!("{}x Gun [{}] | {}", some("1|2|4", 1), some(ON_WEAPONS, 5), stats.join(" | "))
        })
        .collect();
    let groups: Vec<String> = (0..some("a", 3).len().div_ceil(2))
        .map(|_| {
            let stats = ["1x|2x|5x", "Models", "T3|T4|T6", "Sv2+|Sv3+|Sv5+|Sv7+", "W1|W2|W5", "Inv0|Inv0|Inv4+"]
                .map(|choices| some(choices, 1));
            format!("{} [{}]", stats.join(" "), some(ON_GROUPS, 3))
        })
        .collect();
    let with = some("cover|half-range|stationary|charged|indirect|indirect|spotted", 4);
    let (weapons, groups): (Vec<_>, Vec<_>) =
        (weapons.iter().map(String::as_str).collect(), groups.iter().map(String::as_str).collect());
    attack(&weapons, &groups, some("10|11", 1).parse().unwrap(), &with)
}

#[test]
fn played_games_agree_with_the_exact_result() {
    const GAMES: u32 = 8_000;
    let (mut generator, mut source) = (Generator::new(6), Seeded::new(6));
    let figures =
        |f: &Funnel| [f.attacks, f.hits, f.wounds, f.devastating, f.saves, f.unsaved, f.dealt, f.stopped, f.lost];
    for _ in 0..300 {
        let attack = random_attack(&mut generator);
        let (exact, played) = (attack.outcome().finish(), attack.simulate(GAMES, &mut source));
        assert_eq!(exact.damage().samples(), None);
        for (exact, played) in [(exact.damage(), played.damage()), (exact.slain(), played.slain())] {
            assert_close(exact.outcomes().map(|outcome| outcome.1).sum(), 1.0, 0.0, "the chances together");
            assert!(played.outcomes().all(|(total, _)| exact.range().contains(total)), "{attack:?}");
            for (total, _) in exact.outcomes() {
                assert!((exact.at_most(total).value() - played.at_most(total).value()).abs() < 0.027, "{attack:?}");
            }
        }
        for (exact, played) in exact.funnels().iter().zip(played.funnels()) {
            for (exact, played) in figures(exact).into_iter().zip(figures(played)) {
                // No count here has a variance above ten times its mean.
                assert!(
                    (exact - played).abs() <= 5.0 * (10.0 * exact / f64::from(GAMES)).sqrt() + 2e-3,
                    "{exact} {played} {attack:?}"
                );
            }
        }
    }
}
