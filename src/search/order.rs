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

/// The moves to store after `latest`: those without which the list would be another.
pub fn moves_after(latest: Move, entries: &mut [Entry], settings: &SearchSettings) -> Vec<Move> {
    let mut outcome = |moves: &[Move]| {
        sort(entries, &settings.order, moves);
        entries.iter().map(|entry| entry.engine.id).collect::<Vec<_>>()
    };
    let mut moves = [&settings.moves[..], &[latest]].concat();
    let wanted = outcome(&moves);
    while let Some(at) = (0..moves.len()).find(|at| outcome(&[&moves[..*at], &moves[at + 1..]].concat()) == wanted) {
        moves.remove(at);
    }
    moves
}
