//! YAML, read within limits.
