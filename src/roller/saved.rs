//! Rolls saved by name: a list to roll from, and a fold to manage them in.

use std::rc::Rc;

use pips_engine::{Expression, Mode};

use super::Roller;
use crate::browser::events;
use crate::format::shortened;
use crate::store::{Library, SavedRoll};
use crate::widgets::{
    Field, Part, State, block, button, el, file_buttons, fold, follow, labelled_button, shown_if, text,
};

/// A change to the list, given the place of the roll that it concerns.
type Change<'a> = dyn Fn(&mut Vec<SavedRoll>, usize) + 'a;

fn each_saved(roller: Roller, draw: impl Fn(usize, &SavedRoll) -> Part + Send + Sync + 'static) -> Part {
    let rolls = move || roller.library.with(|library| library.rolls.clone());
    follow(rolls, move |rolls| rolls.iter().enumerate().map(|(place, roll)| draw(place, roll)).collect::<Part>())
}

pub fn quick_list(roller: Roller) -> Part {
    let item = move |_, saved: &SavedRoll| {
        let name = &saved.name;
        let variant = |(short, long, expression): (&str, &str, Option<Expression>)| {
            let (notation, name) = (expression?.to_string(), format!("{name} ({long})"));
            Some(labelled_button(text(short), &name.clone(), "", move || roller.roll_instead(&notation, &name)))
        };
        let expression = saved.notation.parse::<Expression>().ok();
        let with = |mode| expression.as_ref()?.with_mode(mode).ok();
        let variants = [
            ("Adv", "advantage", with(Mode::Advantage)),
            ("Dis", "disadvantage", with(Mode::Disadvantage)),
            ("Crit", "critical", expression.as_ref().and_then(|expression| expression.with_doubled_dice().ok())),
        ];
        let plain = saved.clone();
        let roll = button(name, "what", move || roller.roll_instead(&plain.notation, &plain.name));
        el("li").child(roll).holding(variants.into_iter().filter_map(variant).collect())
    };
    el("ul").class("list saved").attr("aria-label", "Saved rolls").child(each_saved(roller, item)).done()
}

pub fn manager(roller: Roller) -> Part {
    let library = roller.library;
    let (name, error) = (State::new(String::new()), State::new(String::new()));
    let deleted = State::new(Vec::new());
    let save = move || {
        let saved = Library::name(&name.get()).and_then(|name| {
            let notation = roller
                .read(|session| session.setup.expression.as_ref().map(Expression::to_string))
                .ok_or("Mend the roll first.")?;
            library.change(|library| {
                library.merge(&Library { rolls: vec![SavedRoll { name, notation }], ..Library::default() })
            })
        });
        error.set(saved.err().unwrap_or_default().to_owned());
        if saved.is_ok() {
            name.set(String::new());
        }
    };
    let undo = move || {
        if let Some((place, roll)) = deleted.write().pop() {
            error.set(library.change(|library| library.restore_roll(place, roll)).err().unwrap_or_default().to_owned());
        }
    };
    let list = each_saved(roller, move |place, saved| editor(roller, place, saved.clone(), deleted));
    let contents = vec![
        library.warning("Saved rolls aren’t"),
        block(
            "row entry",
            vec![
                Field::bound("Name for the current roll", "name", name)
                    .error(move || error.get())
                    .on_enter(save)
                    .view(),
                button("Save", "", save),
            ],
        ),
        el("ul").class("list editors").child(list).done(),
        shown_if(move || !deleted.read().is_empty(), move || button("Undo delete", "offer", undo)),
        file_buttons(library),
    ];
    fold("Save and manage rolls", false, contents)
}

fn editor(roller: Roller, place: usize, saved: SavedRoll, deleted: State<Vec<(usize, SavedRoll)>>) -> Part {
    let library = roller.library;
    let (name, notation) = (State::new(saved.name.clone()), shortened(&saved.notation, 40));
    let title = saved.name.clone();
    // Found again by value, since another tab may have moved it.
    let edit = Rc::new(move |change: &Change<'_>| {
        library.change(|library| {
            library.rolls.iter().position(|roll| *roll == saved).map(|place| change(&mut library.rolls, place))
        });
    });
    let action = |sign: &str, verb: &str, lands_at: usize, change: Box<Change<'static>>| {
        let edit = edit.clone();
        labelled_button(text(sign), &format!("{verb} {title}"), "icon", move || {
            edit(&*change);
            events::focus_once_drawn(format!("saved-{lands_at}"));
        })
    };
    let swap_with = |other: usize| {
        Box::new(move |rolls: &mut Vec<SavedRoll>, place| {
            if other < rolls.len() {
                rolls.swap(place, other)
            }
        })
    };
    let (above, below) = (place.saturating_sub(1), place + 1);
    let buttons = vec![
        action("↑", "Move up", above, swap_with(above)),
        action("↓", "Move down", below, swap_with(below)),
        action("✕", "Delete", above, Box::new(move |rolls, place| deleted.write().push((place, rolls.remove(place))))),
    ];
    let rename = move || {
        if !name.is_gone()
            && let Ok(name) = Library::name(&name.get())
        {
            edit(&|rolls, place| rolls[place].name.clone_from(&name));
        }
    };
    let field = Field::bound(&format!("Name of {notation}"), "rename", name)
        .error(move || Library::name(&name.get()).err().unwrap_or_default().to_owned());
    el("li")
        .attrs(&[("id", &format!("saved-{place}")), ("tabindex", "-1")])
        .child(field.on_commit(rename).view())
        .holding(buttons)
}
