//! The list of engines, in the order that holds before a query is known.

use std::rc::Rc;

use super::endpoint::{Endpoint, LeftOut, Setup};
use super::engines::{ENGINES, Engine};
use super::settings::{Move, SearchSettings, Side};

/// An engine in the list.
pub struct Entry {
    pub engine: &'static Engine,
    /// One for each key, even while the engine is off. None if it lacks something.
    pub endpoints: Vec<Rc<Endpoint>>,
    pub left_out: Option<LeftOut>,
    pub group: Group,
}

/// The parts of the list, in their default order.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Group {
    /// In use with the user's own key or address.
    Own,
    Keyless,
    /// Asked only for its own site, and first then.
    Specialist,
    /// Waits for a key, an address, or consent to be billed.
    Waiting,
}

impl Group {
    /// Whether its engines have a place among the others, which the user can change.
    pub fn is_movable(self) -> bool {
        self <= Self::Keyless
    }
}

fn entry(setup: Setup, engine: &'static Engine) -> Entry {
    let (settings, endpoints) = (setup.settings, setup.endpoints(engine));
    let switched_on = settings.is_switched_on(engine);
    let left_out = match endpoints {
        _ if settings.is_barred(engine) => Some(LeftOut::BingOnly),
        Err(lack) => Some(lack),
        Ok(_) if switched_on => None,
        Ok(_) if settings.engine(engine.id).enabled.is_none() => Some(LeftOut::KeyOffered),
        Ok(_) => Some(LeftOut::SwitchedOff),
    };
    let endpoints = endpoints.unwrap_or_default();
    let needs_setup = engine.needs_key() || engine.service.base.is_none();
    let group = match endpoints.first().filter(|_| switched_on) {
        _ if engine.is_specialist() => Group::Specialist,
        Some(endpoint) if needs_setup || endpoint.key.is_some() => Group::Own,
        None if needs_setup => Group::Waiting,
        _ => Group::Keyless,
    };
    Entry { engine, endpoints, left_out, group }
}

fn sort(entries: &mut [Entry], order: &[String], moves: &[Move]) {
    entries.sort_by_cached_key(|Entry { engine, group, .. }| {
        let named = order.iter().position(|id| id == engine.id).filter(|_| group.is_movable());
        (named.unwrap_or(usize::MAX), *group, ENGINES.iter().position(|known| known.id == engine.id))
    });
    for Move { engine, side, other } in moves {
        let place = |id: &str| entries.iter().position(|entry| entry.engine.id == id && entry.group.is_movable());
        match (place(engine), side, place(other)) {
            (Some(from), Side::Before, Some(to)) if to < from => entries[to..=from].rotate_right(1),
            (Some(from), Side::After, Some(to)) if from < to => entries[from..=to].rotate_left(1),
            _ => {}
        }
    }
}

/// Every engine.
pub fn list(setup: Setup) -> Vec<Entry> {
    let mut entries: Vec<Entry> = ENGINES.iter().map(|engine| entry(setup, engine)).collect();
    sort(&mut entries, &setup.settings.order, &setup.settings.moves);
    entries
}

/// The ids of those that have a place in the order.
pub fn movable(entries: &[Entry]) -> Vec<&'static str> {
    entries.iter().filter(|entry| entry.group.is_movable()).map(|entry| entry.engine.id).collect()
}

/// The moves to store so that the [`movable`] engines stand as `wanted`. None is there without need, so an engine that
/// the user never moved keeps following the default.
pub fn moves_to(wanted: &[&str], entries: &mut [Entry], settings: &SearchSettings) -> Vec<Move> {
    // How many are in their place from the top, and the first that is not.
    let mut progress = |moves: &[Move]| {
        sort(entries, &settings.order, moves);
        movable(entries).into_iter().enumerate().find(|(at, id)| wanted[*at] != *id).unwrap_or((wanted.len(), ""))
    };
    let step = |engine: &str, side, other: &str| Move { engine: engine.into(), side, other: other.into() };
    let mut moves = settings.moves.clone();
    while let (at, intruder) = progress(&moves)
        && at < wanted.len()
    {
        let above = wanted.iter().take_while(|id| **id != intruder).last().unwrap_or(&intruder);
        let ways = [step(intruder, Side::After, above), step(wanted[at], Side::Before, intruder)];
        moves.extend(ways.into_iter().max_by_key(|way| progress(&[&moves[..], std::slice::from_ref(way)].concat()).0));
    }
    // The place of an engine that is off for now is kept for when it is on again.
    let is_idle = |moved: &Move| !wanted.contains(&&*moved.engine);
    let mut is_needless = |moves: &[Move], at: usize| {
        !is_idle(&moves[at]) && progress(&[&moves[..at], &moves[at + 1..]].concat()).0 == wanted.len()
    };
    while let Some(at) = (0..moves.len()).find(|at| is_needless(&moves, *at)) {
        moves.remove(at);
    }
    moves
}
