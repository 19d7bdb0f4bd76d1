//! Armies from their list files to their answers.

use pips_engine::attack::{Phase, Profile, Situation};
use serde_json::Value;

use super::*;
use crate::model::library::{Change, Edit, OnClash, Refusal, read_export};
use crate::model::link::Link;
use crate::model::shared::Shared;
use crate::model::wargame::Side;
use crate::store::{self, Ability, Army, Camp, Effect, Ids, Item, Kind, Library, Models, Reach, Reversal, Unit};

const WARDENS: &str = include_str!("../../../tests/fixtures/wardens.json");
const HORDE: &[u8] = include_bytes!("../../../tests/fixtures/horde.rosz");

struct Desk(Library, Ids);

impl Desk {
    fn new() -> Self {
        Self(Library::default(), Ids::from_seed(1))
    }

    fn answer(&mut self, edit: Edit, on_clash: OnClash) -> Result<String, Refusal> {
        self.0.apply(&edit, on_clash, &mut self.1).map(|(done, _)| done.message(None))
    }

    fn open(&mut self, camp: Camp, bytes: &[u8]) -> String {
        let edit = Arrival::read(camp, bytes).unwrap().into_edit(&self.0);
        self.answer(edit, OnClash::Ask).unwrap()
    }

    fn army(&self, camp: Camp) -> Army {
        self.0.army(self.0.lineup()[camp as usize].unwrap()).unwrap()
    }

    fn edit(&mut self, edit: impl FnOnce(&mut Army)) -> Reversal<Item> {
        let (id, mut army) = (self.0.lineup()[0].unwrap(), self.army(Camp::Army));
        edit(&mut army);
        let edit = Edit::Revise { id, army, summary: String::new(), change: Change::Plain };
        self.0.apply(&edit, OnClash::Ask, &mut self.1).unwrap().1
    }
}

fn unit(name: &str, points: u32, row: &str, weapons: &[&str]) -> Unit {
    let weapons = weapons.iter().map(|&row| row.to_owned()).collect();
    let models = vec![Models { row: row.to_owned(), weapons, ..Models::default() }];
    Unit { name: name.to_owned(), points, models, ..Unit::default() }
}

/// Five guards with the key 1, led by a chief with the key 2.
fn watch() -> Army {
    let guards = ["5x Rifle | 24\" | 2 | 3+ | 4 | -1 | 1", "5x Knife | Melee | 1 | 3+ | 4 | 0 | 1"];
    let chief = unit("Chief", 60, "1x Chief T4 Sv3+ W4", &["1x Axe - swing | Melee | 4 | 2+ | 5 | -2 | 2"]);
    Army::new("Watch", [unit("Guards", 100, "5x Guard T4 Sv3+ W2", &guards), Unit { leads: Some(1), ..chief }])
}

fn force(army: &Army) -> Shared<Force> {
    Muster::default().force(army, &army.units[0])
}

/// Its rows, up to their characteristics.
fn heads(force: &Force, side: Side) -> Vec<String> {
    force.rows(side).iter().map(|row| row.to_string().split(" |").next().unwrap().to_owned()).collect()
}

#[test]
fn a_list_is_counted_as_its_file_counts_it() {
    let mut desk = Desk::new();
    desk.open(Camp::Army, WARDENS.as_bytes());
    desk.open(Camp::Enemy, HORDE);
    assert_eq!(desk.army(Camp::Army).totals(), Totals { points: 665, units: 5, models: 17, weapons: 41 });
    assert_eq!(desk.army(Camp::Enemy).totals(), Totals { points: 590, units: 5, models: 28, weapons: 52 });
    assert_eq!(Muster::heads(&desk.army(Camp::Army)).count(), 4);
}

#[test]
fn effects_reach_the_rows_that_they_name_while_they_are_on() {
    let mut army = watch();
    army.switch(Owner::Army, Effect::new("+1 Hit", Reach::Ranged), true);
    army.switch(Owner::Army, Effect::new("Lance", Reach::Attacks), false);
    army.switch(Owner::Unit(2), Effect::new("+1 Wound", Reach::Melee), true);
    army.switch(Owner::Unit(2), Effect::new("Precision", Reach::Weapon("axe".into())), true);
    army.switch(Owner::Unit(2), Effect { is_shared: false, ..Effect::new("-1 Damage", Reach::Defence) }, true);
    army.switch(Owner::Unit(1), Effect::new("Mortal Wounds 4+ D3", Reach::Attacks), true);
    let led = force(&army);
    assert_eq!(
        heads(&led, Side::Weapons),
        [
            "5x Rifle [+1 Hit]",
            "1x Mortal wounds [Mortal Wounds 4+]",
            "then 5x Knife [+1 Wound]",
            "1x Axe - swing [+1 Wound, Precision]"
        ]
    );
    assert_eq!(heads(&led, Side::Target), ["5x Guard T4 Sv3+ W2", "1x Chief T4 Sv3+ W4 [-1 Damage, Character]"]);

    army.units[1].models[0].set_left(0);
    army.units[0].models[0].set_left(2);
    let worn = force(&army);
    assert_eq!((&*heads(&worn, Side::Weapons)[2], worn.points), ("then 2x Knife", 40.0));
    assert_eq!(heads(&worn, Side::Target), ["2x Guard T4 Sv3+ W2"]);
}

/// Switches on all that is offered for an ability of the chief's.
fn chief_with(text: &str) -> Army {
    let (mut army, ability) = (watch(), Ability { name: "Knack".into(), text: text.into() });
    army.units[1].unapplied.abilities.push(ability.clone());
    for effect in Offer::new(&ability, &army.weapons_of(Owner::Unit(2))).effects {
        army.switch(Owner::Unit(2), effect, true);
    }
    army
}

fn chiefs_axe(army: &Army) -> String {
    let head = Muster::heads(army).last().unwrap();
    heads(&Muster::default().force(army, head), Side::Weapons).pop().unwrap().replace("then ", "")
}

#[test]
fn a_leaders_effect_needs_a_unit_to_lead() {
    let mut army = chief_with("While this model is leading a unit, weapons of models in that unit gain [LANCE].");
    assert_eq!(chiefs_axe(&army), "1x Axe - swing [Lance]");
    army.units[0].models[0].set_left(0);
    assert_eq!(chiefs_axe(&army), "1x Axe - swing");
    army.restore_models();
    army.units[1].leads = None;
    assert_eq!(chiefs_axe(&army), "1x Axe - swing");
}

#[test]
fn a_damaged_model_is_offered_its_penalty_and_has_it_only_then() {
    let mut army = chief_with(
        "While this model has 1-2 wounds remaining, when this model makes an attack, subtract 1 from the Hit roll.",
    );
    for (wounds, offers, axe) in [(3, 0, "1x Axe - swing"), (2, 1, "1x Axe - swing [-1 Hit]")] {
        army.units[1].models[0].set_wounds_left(wounds);
        assert_eq!((army.units[1].damage_offers().len(), &*chiefs_axe(&army)), (offers, axe));
    }
}

#[test]
fn an_ability_that_names_a_weapon_is_offered_for_that_weapon() {
    let weapons = ["Lamp", "Great lamp", "Wick", "Ray"].map(String::from);
    let offered = |text: &str| {
        let offer = Offer::new(&Ability { name: "Knack".into(), text: text.into() }, &weapons);
        offer.effects.iter().map(Effect::describe_briefly).collect::<Vec<_>>()
    };
    assert_eq!(offered("This model's **great lamps** gain [LANCE], as they array."), ["Lance on Great lamp"]);
    assert_eq!(offered("This model's lamp and wick gain [LANCE]."), ["Lance on Lamp", "Lance on Wick"]);
    assert_eq!(offered("This model's weapons gain [LANCE]."), ["Lance on all attacks"]);
}

#[test]
fn weapons_that_every_model_carries_follow_the_count() {
    let rows = ["4x Rifle", "8x Knife", "1x Cannon"].map(|row| format!("{row} | 12\" | 1 | 3+ | 4 | 0 | 1"));
    let models = unit("", 0, "4x Guard T4 Sv3+ W2", &rows.each_ref().map(String::as_str)).models.remove(0);
    let counts = |count| models.weapons_for(count).iter().map(|row| row[..3].trim().to_owned()).collect::<Vec<_>>();
    assert_eq!([counts(9), counts(0)], [["9x", "18x", "1x"], ["4x", "8x", "1x"]]);
}

#[test]
fn no_other_target_takes_the_place_of_one_that_has_gone() {
    let (mut plan, mut forces) = (FocusPlan::default(), Forces::default());
    forces.add(Camp::Enemy, force(&watch()));
    plan.aim(&forces);
    forces.targets[0] = Muster::default().force(&watch(), &watch().units[1]);
    assert_eq!((plan.target, plan.target(&forces).is_none()), (Some(1), true));
}

#[test]
fn a_file_that_is_given_to_the_wrong_button_is_sent_to_the_right_one() {
    assert_eq!(read_export(WARDENS), Err(Refusal::AnArmyList));
    let export = include_bytes!("../../../tests/fixtures/export-3.json");
    assert_eq!(Arrival::read(Camp::Army, export).unwrap_err(), "That is an export from Pips. Import it under Saved.");
}

#[test]
fn points_are_spread_over_the_wounds_of_whoever_costs_them() {
    assert_eq!(force(&watch()).points_lost(7.0, 2.0), 50.0 + 30.0);
}

#[test]
fn an_edit_changes_only_the_cells_that_it_bears_on() {
    let (before, mut army) = (force(&watch()), watch());
    army.units[0].points += 5;
    army.switch(Owner::Unit(1), Effect::new("Stealth", Reach::Defence), true);
    let (after, shooting) = (force(&army), Cells::situation_key(Situation::default()));
    assert_eq!(Cells::key(&after, &before, shooting), Cells::key(&before, &before, shooting));
    assert_ne!(Cells::key(&before, &after, shooting), Cells::key(&before, &before, shooting));
}

#[test]
fn a_map_ranks_both_ways_and_names_what_it_leaves_out() {
    let tank = unit("=Tank", 200, "1x Tank T10 Sv2+ W12", &["1x Cannon | 48\" | 2 | 3+ | 12 | -3 | lots"]);
    let mut army = watch();
    army.add(tank);
    let (mut forces, mut situation) = (Forces::default(), Situation::default());
    situation.phase = Some(Phase::Shooting);
    for camp in Camp::BOTH {
        Muster::heads(&army).for_each(|head| forces.add(camp, Muster::default().force(&army, head)));
    }
    assert!(forces.absent[0].starts_with("=Tank cannot attack: “Cannon” has a cell to mend."));

    let (guards, mut map) = (forces.attackers[0].clone(), Map::new(Shared::new(forces)));
    let cells =
        map.forces.targets.iter().map(|target| Ok(Cell::new(&guards.attack(target, situation)?.outcome().finish())));
    map.rows[0] = Some(Shared::new(Row::new(cells.collect(), Measure::Destroyed, &guards, &map.forces)));
    let lines = |pick| {
        map.ranking(pick, Measure::Destroyed)
            .into_iter()
            .map(|line| format!("{} {}", line.name, line.figure.text))
            .collect::<Vec<_>>()
    };
    // 10 × 4/6 × 3/6 × 3/6 wounds at 10 points, and 10 × 4/6 × 1/6 × 2/6 at 200/12.
    assert_eq!(lines(None), ["Guards + Chief → Guards + Chief 17"]);
    assert_eq!(lines(Some(Pick(Camp::Army, 1))), ["Guards + Chief 17", "=Tank 6.2"]);
    assert_eq!(lines(Some(Pick(Camp::Enemy, 3))), ["Guards + Chief 6.2"]);
    assert!(map.to_csv().collect::<String>().contains("\r\nGuards + Chief,'=Tank,"));
}

#[test]
fn splitting_a_unit_loses_nothing() {
    for mut army in [watch(), Arrival::read(Camp::Army, HORDE).unwrap().army] {
        let before = army.totals();
        let splittable: Vec<u32> = army.units.iter().filter(|unit| unit.can_split()).map(|unit| unit.key).collect();
        splittable.iter().for_each(|&key| army.split(key));
        assert_eq!(army.totals(), Totals { units: before.units + splittable.len() as u64, ..before });
        assert!(Muster::heads(&army).all(|head| Muster::default().force(&army, head).weapons.is_ok()));
    }
}

#[test]
fn the_halves_of_a_unit_each_have_a_weapon_for_every_model() {
    let rows = ["9x Sword | Melee | 2 | 3+ | 4 | 0 | 1", "1x Fist | Melee | 2 | 3+ | 8 | -2 | 2"];
    let mut army = Army::new("Watch", [unit("Guards", 100, "10x Guard T4 Sv3+ W2", &rows)]);
    army.split(1);
    let halves: Vec<_> =
        army.units.iter().map(|half| heads(&Muster::default().force(&army, half), Side::Weapons)).collect();
    assert_eq!(halves, [vec!["4x Sword", "1x Fist"], vec!["5x Sword"]]);
}

#[test]
fn losses_thin_rows_that_stand_as_written_and_a_leader_fights_on() {
    let mut army = watch();
    army.units[0].is_as_written = true;
    army.units[0].models[0].set_left(2);
    assert_eq!(heads(&force(&army), Side::Weapons)[0], "2x Rifle");
    army.units[0].models[0].set_left(0);
    army.switch(Owner::Army, Effect::new("Mortal Wounds 2", Reach::Melee), true);
    let chief = force(&army);
    assert_eq!((&*chief.name, chief.living_key, chief.rows(Side::Weapons).len()), ("Chief", 2, 2));
}

/// Damage to characters, models slain and the chance of a wipe, from two mortal wounds that each land half the time.
fn under_fire(target: &Force) -> [f64; 3] {
    let bombs = Army::new("", [unit("Bombs", 0, "", &["2x Bomb [Mortal Wounds 4+] | 8\" | 1 | - | - | - | 1"])]);
    let outcome = force(&bombs).attack(target, Situation::default()).unwrap().outcome().finish();
    [outcome.damage_to_characters(), outcome.slain().moments().mean(), outcome.wipe().value()]
}

#[test]
fn a_wounded_model_takes_damage_first_and_a_wounded_leader_last() {
    let mut army = watch();
    army.units[0].models[0].set_wounds_left(7);
    army.units[1].models[0].set_wounds_left(1);
    assert_eq!(army.describe(&army.units[0]), "4 of 5 models, 7 wounds left, 100 points, led by Chief");
    assert_eq!(
        heads(&force(&army), Side::Target),
        ["1x Wounded Guard T4 Sv3+ W1", "1x Wounded Chief T4 Sv3+ W1 [Character]", "3x Guard T4 Sv3+ W2"]
    );
    assert_eq!(under_fire(&force(&army)), [0.0, 0.75, 0.0]);

    army.units[0].models[0].set_left(0);
    let chief = force(&army);
    assert_eq!((under_fire(&chief), chief.points_lost(1.0, 1.0)), ([0.75; 3], 60.0));
    army.restore_models();
    assert_eq!(army, watch());
}

#[test]
fn wounds_left_stay_within_what_the_models_have() {
    let mut models = watch().units.remove(0).models.remove(0);
    for (typed, left) in [(-3, [0, 0]), (99, [5, 10]), (1, [1, 1]), (9, [5, 9])] {
        models.set_wounds_left(typed);
        assert_eq!([models.left(), models.wounds_left()], left);
    }
    models.row = "5x Guard T4 Sv3+ W1".into();
    assert_eq!((models.wounds_left(), models.wounds_label()), (5, None));

    let mut army = watch();
    army.units[0].models[0].set_wounds_left(1);
    army.split(1);
    assert_eq!([0, 1].map(|half| army.units[half].models[0].wounds_left()), [1, 0]);
}

#[test]
fn a_weapon_that_is_not_used_leaves_the_choice_to_the_others() {
    let rows = ["5x Arc - high [Hazardous]", "or 5x Arc - low", "5x Sidearm [Pistol]"];
    let rows = rows.map(|row| format!("{row} | 12\" | 1 | 3+ | 4 | 0 | 1"));
    let mut army =
        Army::new("Watch", [unit("Guards", 100, "5x Guard T4 Sv3+ W2", &rows.each_ref().map(String::as_str))]);
    army.units[0].set_use("arc - HIGH", false);
    assert_eq!(heads(&force(&army), Side::Weapons), ["5x Arc - low", "or 5x Sidearm [Pistol]"]);
    army.units[0].set_use("Arc - low", false);
    assert_eq!(heads(&force(&army), Side::Weapons), ["5x Sidearm [Pistol]"]);
    assert_eq!(army.units[0].describe_unused().unwrap(), "not using Arc - high, Arc - low");
    army.units[0].set_use("Arc - high", true);
    assert_eq!(heads(&force(&army), Side::Weapons), ["5x Arc - high [Hazardous]", "or 5x Sidearm [Pistol]"]);
}

#[test]
fn a_leader_is_known_by_its_keywords_and_not_by_its_name() {
    let mut army = watch();
    let rows = ["Vehicle Hunter T4 Sv3+ W4 [character]", "Character T4 Sv3+ W4", "Ace T9 Sv3+ W9 [Character, Vehicle]"];
    let keys = rows.map(|row| army.add(unit("", 0, row, &[])));
    assert_eq!(army.possible_leaders(), [keys[0]]);
}

#[test]
fn undoing_an_edit_spares_what_another_tab_has_done_to_other_units() {
    let mut desk = Desk::new();
    desk.answer(Edit::Field { camp: Camp::Army, army: watch(), replacing: None }, OnClash::Ask).unwrap();
    let removal = desk.edit(|army| army.remove(2));
    desk.edit(|army| {
        army.units[0].points = 95;
        army.switch(Owner::Army, Effect::new("Lance", Reach::Melee), true);
        assert_eq!(army.add(Unit::blank()), 2);
    });
    desk.answer(Edit::Rename(desk.0.lineup()[0].unwrap(), "Night watch".into()), OnClash::Ask).unwrap();

    let units = |army: &Army| army.units.iter().map(|own| format!("{} {}", own.name, own.points)).collect::<Vec<_>>();
    let redo = desk.0.revert(&removal);
    let undone = desk.army(Camp::Army);
    assert_eq!(units(&undone), ["Guards 95", "Chief 60", "New unit 100"]);
    assert_eq!((&*undone.name, undone.effects.len(), undone.check_limits()), ("Night watch", 1, Ok(())));
    desk.0.revert(&redo);
    assert_eq!(units(&desk.army(Camp::Army)), ["Guards 95", "New unit 100"]);
}

#[test]
fn another_players_list_inherits_nothing() {
    let mut desk = Desk::new();
    desk.open(Camp::Army, WARDENS.as_bytes());
    desk.edit(|army| army.switch(Owner::Army, Effect::new("+1 Hit", Reach::Attacks), true));
    let mut list: Value = serde_json::from_str(&WARDENS.replace("\"id\": \"", "\"id\": \"2")).unwrap();
    list["roster"]["name"] = "Theirs".into();
    desk.open(Camp::Army, list.to_string().as_bytes());
    assert_eq!((desk.army(Camp::Army).effects, desk.0.list(Kind::Armies).len()), (Vec::new(), 2));
}

#[test]
fn a_leader_that_was_detached_stays_so() {
    let mut desk = Desk::new();
    desk.open(Camp::Army, WARDENS.as_bytes());
    desk.edit(|army| army.units.iter_mut().for_each(|unit| unit.leads = None));
    desk.open(Camp::Army, WARDENS.as_bytes());
    assert_eq!(Muster::heads(&desk.army(Camp::Army)).count(), 5);
}

#[test]
fn a_list_that_is_opened_again_keeps_what_was_added_to_it() {
    let mut desk = Desk::new();
    desk.open(Camp::Army, WARDENS.as_bytes());
    let opened = desk.army(Camp::Army);
    let seer = opened.units.iter().find(|unit| unit.name == "Lamp Seer").unwrap().key;
    let led = opened
        .units
        .iter()
        .rfind(|unit| unit.strength()[1] > 1 && opened.leaders_of(unit.key).count() == 0)
        .unwrap()
        .key;
    desk.edit(|army| {
        army.unit_mut(seer).unwrap().leads = Some(led);
        army.switch(Owner::Unit(led), Effect::new("Lance", Reach::Melee), true);
        army.switch(Owner::Army, Effect::new("Stealth", Reach::Defence), false);
        army.unit_mut(led).unwrap().models[0].add_weapon();
        army.add(Unit::blank());
    });
    let edited = desk.army(Camp::Army);

    // As the builder saves it another day: new ids, another order, and without its first unit.
    let mut list: Value =
        serde_json::from_str(&WARDENS.replace("\"id\": \"", "\"id\": \"2").replace("\"to\": \"", "\"to\": \"2"))
            .unwrap();
    let selections = list["roster"]["forces"][0]["selections"].as_array_mut().unwrap();
    selections.retain(|selection| selection["name"] != opened.units[0].name);
    selections.reverse();
    assert!(desk.open(Camp::Army, list.to_string().as_bytes()).starts_with("Updated"));

    let again = desk.army(Camp::Army);
    assert_eq!((desk.0.list(Kind::Armies).len(), again.units.len(), &again.effects), (1, 5, &edited.effects));
    for unit in &again.units {
        let earlier = edited.unit(unit.key).unwrap();
        assert_eq!((&unit.name, unit.leads, &unit.effects), (&earlier.name, earlier.leads, &earlier.effects));
        assert_eq!(unit.models, earlier.models);
    }
}

#[test]
fn a_list_of_the_same_name_never_replaces_the_other_camps() {
    let mut desk = Desk::new();
    Camp::BOTH.into_iter().for_each(|camp| drop(desk.open(camp, HORDE)));
    assert!(desk.open(Camp::Enemy, HORDE).contains(" (2)”"));
    assert_eq!(desk.0.list(Kind::Armies).len(), 2);
}

#[test]
fn saving_an_attacker_again_asks_and_keeps_its_points() {
    let mut desk =
        Desk(store::decode(include_str!("../../../tests/fixtures/library-1.json")).unwrap(), Ids::from_seed(1));
    let edit = Edit::Enlist(
        Camp::Army,
        Unit::of_rows(Camp::Army, "rifles ".into(), 0, vec!["9x Rifle | 24\" | 2 | 3+ | 4 | -1 | 1".into()]),
    );
    assert_eq!(desk.answer(edit.clone(), OnClash::Ask), Err(Refusal::Clash(vec!["rifles".into()])));
    desk.answer(edit, OnClash::Replace).unwrap();
    assert_eq!(desk.army(Camp::Army).totals(), Totals { points: 90, units: 1, models: 0, weapons: 9 });
}

#[test]
fn a_link_carries_both_armies_in_its_fragment_without_their_words() {
    let mut desk = Desk::new();
    desk.open(Camp::Army, WARDENS.as_bytes());
    desk.open(Camp::Enemy, HORDE);
    let address = Linked::default().to_link(Some(&desk.0)).address();
    assert!(address.starts_with("#army="));
    assert_eq!(Linked::from_link(&Link::parse(&address), &desk.0), Linked::default());

    let opened = Linked::from_link(&Link::parse(&address), &Library::default());
    for (camp, army) in Camp::BOTH.into_iter().zip(opened.armies.map(Option::unwrap)) {
        assert_eq!((army.with_unapplied(), army.totals()), (Vec::new(), desk.army(camp).totals()));
        assert_eq!(force(&army).rows(Side::Weapons), force(&desk.army(camp)).rows(Side::Weapons));
    }
    let cut = Linked::from_link(&Link::parse(&address[..address.len() - 8]), &Library::default());
    assert_eq!(cut.faults.map(|fault| fault.is_some_and(|why| why.contains("cut short"))), [false, true]);
}

fn grid(attackers: usize, row: &str) -> Linked {
    let link = format!(
        "?grid=slain&fire=each{}&target=Mob&defender=9x Mob T3 Sv5+ W1",
        format!("&attacker=A&points=5&weapon={row}&weapon={row}").repeat(attackers)
    );
    Linked::from_link(&Link::parse(&link), &Library::default())
}

#[test]
fn a_grid_link_keeps_its_targets_and_its_way_to_fire() {
    assert_eq!(Matchup::from_link(&Link::parse("?view=Attack&grid=slain")).circumstances.phase(), Ok(None));
    for (attackers, kept, is_faulty) in [(31, 31, false), (101, 100, true)] {
        let Linked { armies: [Some(army), Some(enemy)], faults } = grid(attackers, "Gun 24\" 1 3+ 4 0 1") else {
            panic!()
        };
        assert_eq!(
            (army.units.len(), enemy.units.len(), faults.map(|fault| fault.is_some())),
            (kept, 1, [is_faulty, false])
        );
        assert_eq!(force(&army).rows(Side::Weapons)[1], Profile::weapon("or 1x Gun 24\" 1 3+ 4 0 1"));
    }
}

#[test]
fn a_fault_in_a_grid_link_loses_no_other_unit() {
    let rows = "&weapon=Gun".repeat(Side::Weapons.most_rows() + 2);
    let link = Link::parse(&format!("?grid=slain&attacker=A&points=85.5&attacker=B{rows}&attacker=C&points=90 pts"));
    let Linked { armies: [Some(army), _], faults: [Some(fault), _] } = Linked::from_link(&link, &Library::default())
    else {
        panic!()
    };
    assert_eq!(army.units.iter().map(|unit| unit.points).collect::<Vec<_>>(), [0, 0, 90]);
    assert!(
        fault.starts_with("The points of “A” are left out.") && fault.ends_with("rows of “B” are kept."),
        "{fault}"
    );
}

#[test]
fn an_army_with_a_bad_row_does_not_spoil_the_export() {
    let (mut desk, mut other) = (Desk::new(), Desk::new());
    let army = grid(1, "Oops").armies[0].take().unwrap();
    desk.answer(Edit::Field { camp: Camp::Army, army, replacing: None }, OnClash::Ask).unwrap();
    other.answer(Edit::Import(read_export(&store::encode(&desk.0.export())).unwrap()), OnClash::Ask).unwrap();
    assert_eq!(other.0.export(), desk.0.export());
}
