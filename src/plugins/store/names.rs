//! Who keeps a name that several packages use.

use std::collections::{BTreeMap, HashMap};

use super::listed::Listed;
use crate::plugins::package::layout::{Layout, Skill};
use crate::plugins::package::manifest;

/// A skill that is switched on.
pub struct Claim<'a> {
    pub listed: &'a Listed,
    pub skill: &'a Skill,
    /// What DSH calls it; `None` when it is left out.
    pub name: Option<String>,
    /// The package that keeps the skill's own name, if that is another.
    pub rival: Option<&'a Listed>,
}

/// The skills of the sessions in `scope`. Of several with one name, the one that was approved first keeps it. Other
/// agents put the package's name before each skill's, so their packages reuse names freely: such a skill gets that
/// prefix when its own name is taken.
pub fn claims<'a>(packages: &'a [Listed], scope: Option<&str>) -> Vec<Claim<'a>> {
    let serving = packages.iter().filter(|listed| listed.store.serves(scope));
    let skills: Vec<_> = serving.flat_map(|listed| listed.skills_on().map(move |skill| (listed, skill))).collect();
    let mut holders: HashMap<String, &Listed> = HashMap::new();
    for &(listed, skill) in &skills {
        let name = &skill.head.name;
        let holder = holders.entry(name.clone()).or_insert(listed);
        if turn(listed, name) < turn(holder, name) {
            *holder = listed;
        }
    }
    let claim = |(listed, skill): (&'a Listed, &'a Skill)| {
        let rival = Some(holders[&skill.head.name]).filter(|holder| holder.id != listed.id);
        let name = match rival {
            None => Some(skill.head.name.clone()),
            Some(_) if listed.package.layout == Layout::Standard => None,
            Some(_) => manifest::slug(&format!("{}-{}", listed.name(), skill.head.name))
                .filter(|name| !holders.contains_key(name))
                .inspect(|name| _ = holders.insert(name.clone(), listed)),
        };
        Claim { listed, skill, name, rival }
    };
    skills.into_iter().map(claim).collect()
}

fn turn(listed: &Listed, skill: &str) -> u32 {
    listed.record.approval.as_ref().and_then(|approval| approval.turns.get(skill)).copied().unwrap_or_default()
}

/// For the next approval of `listed`: each of its skills that `is_new` goes behind those of its name in `packages`,
/// and the others keep their turns.
pub fn turns(packages: &[Listed], listed: &Listed, is_new: impl Fn(&Skill) -> bool) -> BTreeMap<String, u32> {
    let mut next: HashMap<&str, u32> = HashMap::new();
    for other in packages.iter().filter(|other| other.id != listed.id && other.record.approval.is_some()) {
        for name in other.package.skills().map(|skill| skill.head.name.as_str()) {
            let next = next.entry(name).or_default();
            *next = (turn(other, name) + 1).max(*next);
        }
    }
    let with_turn = |skill: &Skill| {
        let name = skill.head.name.as_str();
        (name.to_string(), if is_new(skill) { next.get(name).copied().unwrap_or_default() } else { turn(listed, name) })
    };
    listed.package.skills().map(with_turn).filter(|(_, turn)| *turn > 0).collect()
}
