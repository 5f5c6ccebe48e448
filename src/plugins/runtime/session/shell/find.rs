//! Where this system keeps its shells.

use crate::base::env::Place;
use crate::base::fs::{Disk, Kind, is_absolute};

/// The program `name` in a folder of `PATH`. A relative folder is passed over: it would be one of the project's.
pub fn on_path(disk: &Disk, place: &Place, name: &str) -> Option<String> {
    let needs_extension = disk.windows && !name.to_ascii_lowercase().ends_with(".exe");
    let file = if needs_extension { format!("{name}.exe") } else { name.into() };
    let folders = place.var("PATH")?.split(if disk.windows { ';' } else { ':' }).map(|folder| folder.trim_matches('"'));
    let mut files = folders.filter(|folder| is_absolute(folder)).map(|folder| format!("{}/{file}", disk.tidy(folder)));
    files.find(|file| disk.kind(file) == Some(Kind::File))
}

/// On Windows only Git's Bash will do: the `bash.exe` on `PATH` starts WSL, which sees other paths.
pub fn bash(disk: &Disk, place: &Place) -> Option<String> {
    if !disk.windows {
        return Some(on_path(disk, place, "bash").unwrap_or_else(|| "/bin/sh".into()));
    }
    let chosen = place.var("CLAUDE_CODE_GIT_BASH_PATH").map(|path| disk.tidy(path.trim_matches('"')));
    // `git.exe` is in `cmd`, `bin` or `mingw64/bin` of its installation, or among Scoop's shims.
    let git = on_path(disk, place, "git").unwrap_or_default();
    let above = git.rmatch_indices('/').skip(1).take(2).map(|(at, _)| git[..at].to_string());
    let near_git = above.flat_map(|folder| [format!("{folder}/apps/git/current"), folder]);
    let usual = [("ProgramFiles", "Git"), ("ProgramFiles(x86)", "Git"), ("LOCALAPPDATA", "Programs/Git")];
    let usual = usual.into_iter().filter_map(|(name, below)| Some(format!("{}/{below}", disk.tidy(place.var(name)?))));
    let found = near_git.chain(usual).map(|folder| format!("{folder}/bin/bash.exe"));
    chosen.into_iter().chain(found).find(|file| disk.kind(file) == Some(Kind::File))
}

pub fn powershell(disk: &Disk, place: &Place) -> Option<String> {
    on_path(disk, place, "pwsh").or_else(|| on_path(disk, place, "powershell"))
}
