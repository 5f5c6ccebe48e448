//! Whom to ask next.

use std::rc::Rc;

use super::stop::Needs;
use super::{Gather, Running, Shared, page};
use crate::search::attempt::Role;
use crate::search::endpoint::Endpoint;
use crate::search::health::Standing;

/// An engine of the plan, with one of its keys.
#[derive(Clone, Copy)]
pub struct Choice<'a> {
    pub place: usize,
    pub endpoint: &'a Rc<Endpoint>,
    standing: Standing,
}

impl Gather {
    pub(super) fn needs(&self, now: u64) -> Needs<'_> {
        Needs::of(&self.goal, &self.pages, self.first_rows_at.map_or(0, |at| now - at))
    }

    /// The attempts that the search is waiting for.
    pub(super) fn awaited(&self, needs: &Needs) -> Vec<&Running> {
        let counts =
            |running: &&Running| running.role != Role::Trial && needs.could_be_met_by(running.endpoint(), true);
        self.running.iter().filter(counts).collect()
    }

    /// The engines that are still to be asked and could help, those on a host that has not answered first.
    fn choices(&self, needs: &Needs, shared: &Shared, now: u64) -> Vec<Choice<'_>> {
        let mut choices = Vec::new();
        for (place, slot) in self.plan.iter().enumerate().filter(|(_, slot)| slot.is_waiting) {
            let Some(endpoint) = shared.health.best(&slot.untried) else { continue };
            let standing = shared.health.standing(endpoint, now);
            if needs.could_be_met_by(endpoint, standing == Standing::Healthy) {
                choices.push(Choice { place, endpoint, standing });
            }
        }
        choices.sort_by_key(|choice| page::has_host(&self.pages, choice.endpoint.host));
        choices
    }

    /// The engine to ask now, if any.
    pub(super) fn next(&self, shared: &Shared, now: u64) -> Option<(Choice<'_>, Role)> {
        let needs = self.needs(now);
        let (awaited, is_slow) = (self.awaited(&needs), |running: &Running| running.slow_at(&shared.health) <= now);
        let at_once = self.goal.blend.saturating_sub(page::services(&self.pages)).max(1);
        if awaited.iter().filter(|running| !is_slow(running)).count() >= at_once {
            return None;
        }
        let role = if awaited.len() < at_once { Role::Turn } else { Role::Hedge };
        let browser_may_run = awaited.is_empty() && self.pages.is_empty();
        let mut choices = self.choices(&needs, shared, now);
        choices.retain(|Choice { endpoint, .. }| {
            let host_is_busy = awaited.iter().any(|running| running.endpoint().host == endpoint.host);
            let too_costly =
                (endpoint.is_billed() && role == Role::Hedge) || (endpoint.is_browser() && !browser_may_run);
            !host_is_busy && !too_costly
        });
        let ready = choices.iter().find_map(|&choice| match choice.standing {
            Standing::Healthy => Some((choice, role)),
            Standing::Due if choice.endpoint.is_browser() => self.running.is_empty().then_some((choice, role)),
            Standing::Due if !shared.trials.contains(&choice.endpoint.host) => Some((choice, Role::Trial)),
            _ => None,
        });
        // Cooling engines are the last resort. A slow trial does not hold them up, as a slow turn would not.
        let is_desperate = self.pages.is_empty() && self.running.iter().all(is_slow);
        let is_free = |Choice { endpoint, .. }: &Choice| {
            self.running.iter().all(|running| !endpoint.is_billed() && running.endpoint().host != endpoint.host)
        };
        ready
            .or_else(|| choices.into_iter().find(|choice| is_desperate && is_free(choice)).map(|choice| (choice, role)))
    }
}
