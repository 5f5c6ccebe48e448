//! Our section of a Cordis patch file.
