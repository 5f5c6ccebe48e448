//! The user's Chrome or Edge.
