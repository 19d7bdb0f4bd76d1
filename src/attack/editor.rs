//! Editing weapons and the target.

use pips_engine::attack::{Field as Cell, Pasted, paste_groups, paste_weapons};
use pips_engine::text::whole_number;

use super::profiles::{FIRING, Row, Side};
use super::quick::error_at;
use super::situation::situation;
use super::{Attacks, presets};
use crate::browser::time;
use crate::format::shortened;
use crate::store::{Library, SavedUnit};
use crate::widgets::{Field, Part, State, block, button, el, fold, follow, line, row, section};

/// How the editor of weapons differs from that of the target.
struct Sheet {
    noun: &'static str,
    cells: &'static [(Cell, &'static str)],
    new_row: &'static str,
    read_paste: fn(&str) -> Pasted,
    paste_label: &'static str,
    paste_hint: &'static str,
    save_title: &'static str,
    name_label: &'static str,
}

const WEAPONS: Sheet = Sheet {
    noun: "weapon",
    cells: &[
        (Cell::Range, "Range"),
        (Cell::Attacks, "A"),
        (Cell::Skill, "BS/WS"),
        (Cell::Strength, "S"),
        (Cell::Penetration, "AP"),
        (Cell::Damage, "D"),
    ],
    new_row: "1x Weapon | 24\" | 1 | 3+ | 4 | 0 | 1",
    read_paste: paste_weapons,
    paste_label: "Weapon rows",
    paste_hint: "Each row ends in Range, A, BS or WS, S, AP and D.",
    save_title: "Save as an attacker",
    name_label: "Attacker’s name",
};

const TARGET: Sheet = Sheet {
    noun: "group",
    cells: &[(Cell::Toughness, "T"), (Cell::Save, "Sv"), (Cell::Wounds, "W"), (Cell::Invulnerable, "Inv")],
    new_row: "1x Models T4 Sv3+ W1",
    read_paste: paste_groups,
    paste_label: "Target rows",
    paste_hint: "One group on each line, such as 4x Guard T4 Sv3+ W2 [Infantry].",
    save_title: "Save as a target",
    name_label: "Target’s name",
};

const LONGEST_PASTE: usize = 20_000;

/// The rows of one side of the attack.
#[derive(Clone, Copy)]
struct Rows(Attacks, Side);

impl Rows {
    fn read<T>(self, read: impl FnOnce(&[Row]) -> T) -> T {
        self.0.profiles(|profiles| read(&profiles.rows[self.1 as usize]))
    }

    fn edit(self, change: impl FnOnce(&mut Vec<Row>)) {
        self.0.edit_profiles(|profiles| change(&mut profiles.rows[self.1 as usize]));
    }

    /// Empty for a row that has just been removed.
    fn text(self, place: usize, read: impl FnOnce(&Row) -> String) -> String {
        self.read(|rows| rows.get(place).map(read).unwrap_or_default())
    }

    fn sheet(self) -> &'static Sheet {
        match self.1 {
            Side::Weapons => &WEAPONS,
            Side::Target => &TARGET,
        }
    }
}

pub fn editors(attacks: Attacks) -> Vec<Part> {
    let firing = Field::new(
        "Fire the weapons",
        "fire",
        move || attacks.profiles(|p| p.firing.clone()),
        move |firing| attacks.edit_profiles(|p| p.firing = firing),
    )
    .menu(&FIRING)
    .error(move || attacks.profiles(|profiles| profiles.are_alternatives().err().unwrap_or_default()));
    let target = Rows(attacks, Side::Target);
    let preset = picker("Generic target", &presets::TARGETS, move |preset| {
        target.edit(|rows| *rows = preset.lines().map(|row| Side::Target.row(row)).collect())
    });
    vec![
        section("Weapons", side(Rows(attacks, Side::Weapons), firing.view())),
        section("Target", side(target, preset)),
        section("Situation", situation(attacks)),
    ]
}

/// A menu that acts on a choice, and then goes back to its first option.
fn picker(label: &'static str, options: &[(&'static str, &'static str)], pick: impl Fn(&str) + 'static) -> Part {
    let choice = State::new(String::new());
    let act = move || {
        if !choice.read().is_empty() {
            pick(&choice.get());
            time::after(0, move || choice.set(String::new()));
        }
    };
    Field::bound(label, "pick", choice).menu(options).on_commit(act).view()
}

fn side(rows: Rows, option: Part) -> Vec<Part> {
    let add = move || {
        rows.edit(|all| all.extend((all.len() <= rows.1.most_rows()).then(|| rows.1.row(rows.sheet().new_row))))
    };
    vec![
        follow(
            move || rows.read(<[Row]>::len),
            move |&count| (0..count).map(|place| row_editor(rows, place)).collect::<Part>(),
        ),
        block("row entry", vec![option, button(&format!("Add a {}", rows.sheet().noun), "", add)]),
        paste(rows),
        save(rows),
    ]
}

fn row_editor(rows: Rows, place: usize) -> Part {
    let cell = move |cell: Cell, label: &str, class| {
        Field::new(
            label,
            "cell",
            move || rows.text(place, |row| row.profile.get(cell).to_owned()),
            move |typed| rows.edit(|all| all[place].set(rows.1, cell, &typed)),
        )
        .class(class)
        .error(move || rows.text(place, |row| error_at(&row.errors, cell)))
        .view()
    };
    let add_keyword = move |keyword: &str| {
        let listed = rows.text(place, |row| row.profile.get(Cell::Keywords).to_owned());
        rows.edit(|all| {
            all[place].set(rows.1, Cell::Keywords, format!("{listed}, {keyword}").trim_start_matches([',', ' ']))
        });
    };
    let fault = move |row: &Row| {
        row.errors.first().map(|error| format!("This row has a cell to mend. {error}")).unwrap_or_default()
    };
    let as_text = Field::new(
        "As a row",
        rows.1.key(),
        move || rows.text(place, |row| row.text.clone()),
        move |typed| rows.edit(|all| all[place] = rows.1.row(&typed)),
    )
    .class("notation")
    .error(move || rows.text(place, fault));
    let stats = rows.sheet().cells.iter().map(|&(stat, label)| cell(stat, label, ""));
    let move_up =
        (place > 0).then(|| button("Move up", "quiet", move || rows.edit(|rows| rows.swap(place - 1, place))));
    let parts = vec![
        block("fields named", vec![cell(Cell::Count, "Count", ""), cell(Cell::Name, "Name", "")]),
        block("fields cells", stats.collect()),
        block(
            "fields picked",
            vec![cell(Cell::Keywords, "Keywords", ""), picker("Add", &presets::keyword_menu(rows.1), add_keyword)],
        ),
        as_text.view(),
        row(vec![
            move_up.unwrap_or_default(),
            button("Remove", "quiet", move || rows.edit(|rows| drop(rows.remove(place)))),
        ]),
    ];
    el("fieldset").child(el("legend").text(&format!("{} {}", rows.sheet().noun, place + 1))).holding(parts)
}

fn paste(rows: Rows) -> Part {
    let (typed, error) = (State::new(String::new()), State::new(String::new()));
    let read = move |replaces: bool| {
        if typed.read().len() > LONGEST_PASTE {
            return error.set("That is too long. The limit is 20,000 characters.".to_owned());
        }
        let pasted = (rows.sheet().read_paste)(&typed.get());
        let kept = if replaces && !pasted.profiles.is_empty() { 0 } else { rows.read(<[Row]>::len) };
        if kept + pasted.profiles.len() > rows.1.most_rows() {
            return error.set(format!("That is too many rows. The limit is {}.", rows.1.most_rows()));
        }
        rows.edit(|all| drop(all.splice(kept.., pasted.profiles.into_iter().map(|profile| Row::of(rows.1, profile)))));
        let named: Vec<String> =
            pasted.unread.iter().take(5).map(|line| format!("“{}”", shortened(line, 50))).collect();
        error.set(if named.is_empty() {
            String::new()
        } else {
            format!("Could not read {}, so that is left here. A row needs every cell.", named.join(", "))
        });
        typed.set(pasted.unread.join("\n"));
    };
    fold(
        "Paste datasheet rows",
        false,
        vec![
            Field::bound(rows.sheet().paste_label, "paste", typed)
                .lines()
                .hint(rows.sheet().paste_hint)
                .error(move || error.get())
                .view(),
            row(vec![
                button("Add these rows", "", move || read(false)),
                button("Replace with these", "", move || read(true)),
            ]),
        ],
    )
}

fn save(rows: Rows) -> Part {
    let [name, points, status] = [(); 3].map(|()| State::new(String::new()));
    let cost = move || {
        if points.read().trim().is_empty() { Ok(0) } else { whole_number(&points.get(), 1..=Library::MOST_POINTS) }
    };
    let try_saving = move || {
        let is_sound = rows
            .read(|all| (1..=rows.1.most_rows()).contains(&all.len()) && all.iter().all(|row| row.errors.is_empty()));
        let points = cost().ok().filter(|_| is_sound).ok_or("Mend the marked fields first.")? as u32;
        let unit = SavedUnit {
            name: Library::name(&name.get())?,
            points,
            rows: rows.read(|rows| rows.iter().map(|row| row.profile.to_string()).collect()),
        };
        rows.0.library.change(|library| library.save_unit(rows.1 == Side::Weapons, unit))
    };
    let save = move || status.set(try_saving().err().unwrap_or("Saved. It is now in the Grid.").to_owned());
    let points_field = Field::bound("Points (optional)", "points", points)
        .digits()
        .error(move || cost().err().map(|error| error.to_string()).unwrap_or_default());
    fold(
        rows.sheet().save_title,
        false,
        vec![
            block(
                "row entry",
                vec![
                    Field::bound(rows.sheet().name_label, "name", name).on_enter(save).view(),
                    if rows.1 == Side::Weapons { points_field.view() } else { Part::nothing() },
                    button("Save", "", save),
                ],
            ),
            line("status", move || status.get()),
        ],
    )
}
