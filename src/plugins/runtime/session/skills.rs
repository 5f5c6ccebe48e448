//! The skills that a session is offered, and their text.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::base::error::Result;
use crate::base::fs::Disk;
use crate::plugins::Plugins;
use crate::plugins::package::layout::{Layout, Skill};
use crate::plugins::package::{skill, template};
use crate::plugins::store::catalog::{Listed, skills_in_use};

/// For the model, after a command that uses the placeholder. DSH sends a skill along with the message that names it.
const ARGUMENTS_NOTE: &str = "\n\n$ARGUMENTS stands for what the user wrote after this skill's name.";

#[derive(Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct SkillOffer {
    pub name: String,
    pub description: String,
    pub model_invocable: bool,
    pub user_invocable: bool,
    pub folder: String,
    pub file: String,
}

#[derive(Deserialize, TS)]
pub struct SkillRequest {
    pub name: String,
    pub cwd: Option<String>,
}

/// The packages whose skills may be used, and the scope of a session in `cwd`.
fn skill_packages(plugins: &mut Plugins, cwd: Option<&str>) -> Result<(Vec<Listed>, Option<String>)> {
    let is_on = plugins.settings.get().skills_enabled && plugins.settings.usable().is_ok();
    Ok((if is_on { plugins.packages()? } else { Vec::new() }, cwd.map(|cwd| plugins.disk().planned(cwd))))
}

fn folder_of(disk: &Disk, listed: &Listed, skill: &Skill) -> String {
    disk.native(listed.package.tree.path(&skill.folder).trim_end_matches('/'))
}

/// The skills of a session in `cwd`: valid ones only, and one of each name.
pub fn skills(plugins: &mut Plugins, cwd: Option<String>) -> Result<Vec<SkillOffer>> {
    let (disk, (packages, scope)) = (plugins.disk(), skill_packages(plugins, cwd.as_deref())?);
    let offer = |(name, listed, skill): (String, &Listed, &Skill)| SkillOffer {
        name,
        description: skill.head.description.clone(),
        model_invocable: skill.head.model_invocable,
        user_invocable: skill.head.user_invocable,
        folder: folder_of(&disk, listed, skill),
        file: disk.native(&listed.package.tree.path(&skill.file)),
    };
    Ok(skills_in_use(&packages, scope.as_deref()).into_iter().map(offer).collect())
}

/// A skill's instructions, if its package is at this moment still the approved one.
pub fn skill_body(plugins: &mut Plugins, SkillRequest { name, cwd }: SkillRequest) -> Result<Option<String>> {
    let (disk, (packages, scope)) = (plugins.disk(), skill_packages(plugins, cwd.as_deref())?);
    let named = skills_in_use(&packages, scope.as_deref()).into_iter().find(|(other, ..)| *other == name);
    let Some((_, offered, skill)) = named else { return Ok(None) };
    let listed = plugins.pick_afresh(&offered.id)?;
    if !listed.approved {
        return Ok(None);
    }
    let text = listed.package.text_of(&disk, skill)?;
    if listed.package.layout == Layout::Standard {
        return Ok(Some(skill::body(&text).into()));
    }
    let body = template::expand(skill::body(&text), &mut |placeholder| match placeholder.name {
        "CLAUDE_PLUGIN_ROOT" | "CURSOR_PLUGIN_ROOT" => Some(disk.native(&listed.package.tree.root)),
        "CLAUDE_PLUGIN_DATA" => Some(disk.native(&listed.data)),
        "CLAUDE_SKILL_DIR" => Some(folder_of(&disk, &listed, skill)),
        _ => None,
    });
    Ok(Some(if body.contains("$ARGUMENTS") { body + ARGUMENTS_NOTE } else { body }))
}
