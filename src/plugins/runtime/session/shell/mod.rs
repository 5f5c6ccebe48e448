//! What it takes to hand a package's command to a shell.

pub mod find;
pub mod read_only;
pub mod syntax;
