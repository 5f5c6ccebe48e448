//! What a page states beside its main text.

pub mod byline;
pub mod links;
pub mod obstacle;
pub mod package;
pub mod published;
pub mod title;
