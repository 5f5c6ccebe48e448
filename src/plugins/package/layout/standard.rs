//! Agent Plugins 1.0.0: fixed locations and exact names, read strictly.

use super::{Contents, Layout, Rejection, Skill};
use crate::base::fields::Fault;
use crate::base::fs::{Disk, Kind};
use crate::plugins::messages;
use crate::plugins::package::component::Part;
use crate::plugins::package::problem::Problem;
use crate::plugins::package::tree::{Tree, join};
use crate::plugins::package::{manifest, mcp, skill};

pub fn read(disk: &Disk, tree: &Tree) -> Result<Contents, Rejection> {
    let mut problems = Vec::new();
    let manifest = tree.file(disk, manifest::FILE);
    let manifest = manifest.and_then(|bytes| manifest::parse(&bytes.unwrap_or_default(), &mut problems));
    let manifest = manifest.map_err(|fault| Problem::rejected(manifest::FILE, fault))?;

    let mut components = Vec::new();
    let folder = tree.find(disk, "", "skills", Kind::Dir);
    if let Ok(Some(folder)) = folder.map_err(|fault| problems.push(Problem::skipped("skills", fault))) {
        for name in tree.children(&folder) {
            match read_skill(disk, tree, &folder, name) {
                Ok(skill) => components.extend(skill.map(|skill| skill.into_component(Part::Skill))),
                Err(fault) => problems.push(Problem::skipped(&format!("skills/{name}/{}", skill::FILE), fault)),
            }
        }
    }

    let file = tree.file(disk, mcp::FILE).map_err(|fault| problems.push(Problem::skipped(mcp::FILE, fault)));
    let servers = file.ok().flatten().map(|bytes| mcp::parse(&bytes, &mut problems)).unwrap_or_default();
    if tree.has(".mcp.json") {
        problems.push(Problem::warning(".mcp.json", Fault::whole(messages::dot_mcp_ignored())));
    }
    let (options, dependencies, unused) = Default::default();
    Ok(Contents { layout: Layout::Standard, manifest, components, servers, options, dependencies, unused, problems })
}

/// `None` for a file, or a folder with no `SKILL.md`: neither is a skill.
fn read_skill(disk: &Disk, tree: &Tree, skills: &str, name: &str) -> Result<Option<Skill>, Fault> {
    let folder = tree.follow(disk, &join(skills, name)).ok_or_else(|| Fault::whole(messages::folder_leads_out()))?;
    let Some(file) = tree.find(disk, &folder, skill::FILE, Kind::File)? else { return Ok(None) };
    Ok(Some(Skill { head: skill::parse(&tree.text(disk, &file)?, name)?, folder, file }))
}
