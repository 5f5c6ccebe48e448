//! Makes the links of a package. Most Windows accounts may make none, and some file systems have none: there a link
//! becomes a copy of what it leads to.

use serde::Deserialize;
use ts_rs::TS;

use crate::base::error::Result;
use crate::base::fs::{Disk, Kind, is_absolute};
use crate::plugins::package::tree::{self, Tree};

#[derive(Deserialize, TS)]
#[ts(rename = "PackageLink")]
pub struct Link {
    /// Relative to the folder that is being filled.
    pub path: String,
    /// Relative to the link's own folder.
    pub target: String,
}

/// All else is in the real folder `root` already. Returns the paths of the links that could be neither made nor
/// copied, as they lead out of `root`, to nothing, or in a circle.
pub fn make(disk: &Disk, root: &str, links: Vec<Link>) -> Result<Vec<String>> {
    let mut pending = Vec::new();
    for link in links {
        match (!disk.windows).then(|| disk.link(&link.target, &format!("{root}/{}", link.path))) {
            Some(Err(why)) if matches!(why.code.as_str(), "EPERM" | "ENOTSUP" | "ENOSYS") => pending.push(link),
            Some(made) => made?,
            None => pending.push(link),
        }
    }
    let (mut entries, mut bytes) = (0, 0);
    // A link may lead to another, or to a folder that holds one, which must then be copied first.
    for _ in 0..tree::MAX_DEPTH {
        let places: Vec<String> = pending.iter().map(|link| format!("{root}/{}", link.path)).collect();
        let mut waiting = Vec::new();
        for (link, to) in pending.into_iter().zip(&places) {
            let folder = link.path.rsplit_once('/').unwrap_or_default().0;
            let from = disk.resolve_inside(root, &format!("{folder}/{}", link.target));
            let is_whole = |from: &String| places.iter().all(|place| disk.below(place, from).is_none());
            match from.filter(|from| !is_absolute(&link.target) && disk.kind(from).is_some() && is_whole(from)) {
                Some(from) => copy(disk, &from, to, &mut entries, &mut bytes)?,
                None => waiting.push(link),
            }
        }
        pending = waiting;
        if pending.len() == places.len() {
            break;
        }
    }
    Ok(pending.into_iter().map(|link| link.path).collect())
}

/// `entries` and `bytes` count all copies, since a few links to folders of links can stand for any amount.
fn copy(disk: &Disk, from: &str, to: &str, entries: &mut usize, bytes: &mut u64) -> Result<()> {
    let Some(top) = disk.stat(from)? else { return Ok(()) };
    let inside = if top.kind == Kind::Dir { Tree::read_whole(disk, from)?.entries } else { Default::default() };
    let inside = inside.into_iter().map(|(path, stat)| (format!("/{path}"), stat));
    for (path, stat) in [(String::new(), top)].into_iter().chain(inside) {
        (*entries, *bytes) = (*entries + 1, *bytes + stat.size);
        tree::check_size(*entries, *bytes, 0)?;
        match stat.kind {
            Kind::Dir => disk.make_dir(&format!("{to}{path}"))?,
            _ => disk.copy(&format!("{from}{path}"), &format!("{to}{path}"))?,
        }
    }
    Ok(())
}
