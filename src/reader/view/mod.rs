//! What the model gets of a page, by the fragment of its address.

pub mod parts;
