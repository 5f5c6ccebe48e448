//! The exports that read pages.
