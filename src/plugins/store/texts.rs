//! What a review shows only when asked: the text of a skill or an agent, and the lines of a file that have changed.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::install::Installer;
use super::{Store, history};
use crate::base::error::{Error, Result};
use crate::plugins::messages;
use crate::plugins::package::component::ComponentKind;

#[derive(Deserialize, TS)]
#[ts(optional_fields)]
pub struct TextRequest {
    /// Left out for the package that is being installed.
    package: Option<String>,
    skill: Option<String>,
    agent: Option<String>,
}

#[derive(Deserialize, TS)]
#[ts(optional_fields)]
pub struct DiffRequest {
    /// Left out for the package that is being installed.
    package: Option<String>,
    /// As it is listed among the changes.
    file: String,
}

#[derive(Serialize, TS)]
pub struct PackageText {
    text: String,
}

pub fn text(store: &mut Store, installer: &Installer, request: TextRequest) -> Result<PackageText> {
    let listed = match request.package {
        Some(wanted) => store.pick_afresh(&wanted)?,
        None => installer.staged()?.new.clone(),
    };
    let skill = (ComponentKind::Skill, request.skill.unwrap_or_default());
    let (kind, name) = request.agent.map_or(skill, |name| (ComponentKind::Agent, name));
    let missing = || Error::not_found(messages::no_such_component(listed.name(), kind.name(), &name));
    let component = listed.package.component(kind, &name).ok_or_else(missing)?;
    Ok(PackageText { text: listed.package.text(&store.disk(), &component.file)? })
}

/// Since the package was approved, or for an update since it was installed.
pub fn diff(
    store: &mut Store,
    installer: &Installer,
    DiffRequest { package, file }: DiffRequest,
) -> Result<PackageText> {
    let text = match package.map(|wanted| store.pick_afresh(&wanted)).transpose()? {
        Some(it) => history::diff(&store.env, &store.disk(), it.approved_checksum(), &it.package, &it.package, &file),
        None => installer.staged()?.diff(store, &file),
    };
    Ok(PackageText { text: text.ok_or_else(|| Error::not_found(messages::no_diff()))? })
}
