//! Checks on the fields of a JSON object.
