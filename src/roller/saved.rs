//! Rolls saved by name: a list to roll from, and a fold to manage them in.

use leptos::prelude::*;
use pips_engine::{Expression, Mode};

use super::Roller;
use crate::browser::events;
use crate::format::shortened;
use crate::store::{Library, SavedRoll};
use crate::widgets::{Field, button, file_buttons, fold, follow, labelled_button, shown_if, text};

/// A change to the list, given the place of the roll that it concerns.
type Change<'a> = dyn Fn(&mut Vec<SavedRoll>, usize) + 'a;

fn each_saved(roller: Roller, draw: impl Fn(usize, &SavedRoll) -> AnyView + Send + Sync + 'static) -> AnyView {
    let rolls = move || roller.library.with(|library| library.rolls.clone());
    follow(rolls, move |rolls| {
        rolls.iter().enumerate().map(|(place, roll)| draw(place, roll)).collect::<Vec<AnyView>>().into_any()
    })
}

pub fn quick_list(roller: Roller) -> AnyView {
    let item = move |_, saved: &SavedRoll| {
        let name = &saved.name;
        let variant = |(short, long, expression): (&str, &str, Option<Expression>)| {
            let (notation, name) = (expression?.to_string(), format!("{name} ({long})"));
            Some(labelled_button(text(short), name.clone(), "", move || roller.roll_instead(&notation, &name)))
        };
        let expression = saved.notation.parse::<Expression>().ok();
        let with = |mode| expression.as_ref()?.with_mode(mode).ok();
        let variants = [
            ("Adv", "advantage", with(Mode::Advantage)),
            ("Dis", "disadvantage", with(Mode::Disadvantage)),
            ("Crit", "critical", expression.as_ref().and_then(|expression| expression.with_doubled_dice().ok())),
        ];
        let plain = saved.clone();
        view! {
            <li>
                {button(name, "what", move || roller.roll_instead(&plain.notation, &plain.name))}
                {variants.into_iter().filter_map(variant).collect::<Vec<AnyView>>()}
            </li>
        }
        .into_any()
    };
    view! { <ul class="list saved" aria-label="Saved rolls">{each_saved(roller, item)}</ul> }.into_any()
}

pub fn manager(roller: Roller) -> AnyView {
    let library = roller.library;
    let (name, error) = (RwSignal::new(String::new()), RwSignal::new(String::new()));
    let deleted = RwSignal::new(Vec::new());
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
    let contents = view! {
        {library.warning("Saved rolls aren’t")}
        <div class="row entry">
            {Field::bound("Name for the current roll", "name", name).error(move || error.get()).on_enter(save).view()}
            {button("Save", "", save)}
        </div>
        <ul class="list editors">{list}</ul>
        {shown_if(move || !deleted.read().is_empty(), move || button("Undo delete", "offer", undo))}
        {file_buttons(library)}
    };
    fold("Save and manage rolls", false, vec![contents.into_any()])
}

fn editor(roller: Roller, place: usize, saved: SavedRoll, deleted: RwSignal<Vec<(usize, SavedRoll)>>) -> AnyView {
    let library = roller.library;
    let (name, notation) = (RwSignal::new(saved.name.clone()), shortened(&saved.notation, 40));
    let title = saved.name.clone();
    // Found again by value, since another tab may have moved it.
    let edit = std::rc::Rc::new(move |change: &Change<'_>| {
        library.change(|library| {
            library.rolls.iter().position(|roll| *roll == saved).map(|place| change(&mut library.rolls, place))
        });
    });
    let action = |sign: &str, verb: &str, lands_at: usize, change: Box<Change<'static>>| {
        let edit = edit.clone();
        labelled_button(text(sign), format!("{verb} {title}"), "icon", move || {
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
        if let Some(Ok(name)) = name.try_get().as_deref().map(Library::name) {
            edit(&|rolls, place| rolls[place].name.clone_from(&name));
        }
    };
    let field = Field::bound(&format!("Name of {notation}"), "rename", name)
        .error(move || Library::name(&name.get()).err().unwrap_or_default().to_owned());
    view! { <li id=format!("saved-{place}") tabindex="-1">{field.on_commit(rename).view()}{buttons}</li> }.into_any()
}
