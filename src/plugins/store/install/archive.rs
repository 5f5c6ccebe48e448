//! Where each entry of a `.zip` may go. The whole list is judged before a byte is written, and the shim holds
//! each entry to the size that it declares.

use serde::Deserialize;
use ts_rs::TS;

use super::messages;
use crate::base::error::{Error, Result};
use crate::base::fs::is_absolute;
use crate::plugins::package::problem::shown;
use crate::plugins::package::tree;

#[derive(Deserialize, TS)]
pub struct ArchiveEntry {
    pub name: String,
    /// Unpacked, in bytes.
    pub size: f64,
}

/// A relative path for each entry, or `None` for one that is not written. A folder that holds all else is dropped.
pub fn places(entries: &[ArchiveEntry], windows: bool) -> Result<Vec<Option<String>>> {
    let mut paths = Vec::new();
    for ArchiveEntry { name, .. } in entries {
        // Some Windows tools write backslashes.
        let names: Vec<&str> = name.split(['/', '\\']).filter(|name| !matches!(*name, "" | ".")).collect();
        // Windows would read these as another name, a drive or a stream.
        let is_odd = |name: &&str| {
            *name == ".." || name.contains('\0') || (windows && (name.ends_with(['.', ' ']) || name.contains(':')))
        };
        if is_absolute(name) || names.iter().any(is_odd) {
            return Err(Error::new(400, "REJECTED", messages::entry_leaves(format!("{:?}", shown(name, 200)))));
        }
        let is_aside = names.iter().any(|name| matches!(*name, "__MACOSX" | ".git" | ".DS_Store"));
        paths.push(Some(names).filter(|names| !(is_aside || names.is_empty() || name.ends_with(['/', '\\']))));
    }
    let bytes: f64 = entries.iter().map(|entry| entry.size).sum();
    tree::check_size(
        entries.len(),
        bytes as u64,
        paths.iter().flatten().map(|names| names.len() - 1).max().unwrap_or(0),
    )?;

    let top = paths.iter().flatten().next().map(|names| names[0]).filter(|top| !top.starts_with('.'));
    let is_wrapped = paths.iter().flatten().all(|names| names.len() > 1 && Some(names[0]) == top);
    Ok(paths.iter().map(|names| Some(names.as_ref()?[usize::from(is_wrapped)..].join("/"))).collect())
}
