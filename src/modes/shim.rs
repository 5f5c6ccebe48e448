//! What the host shim says of things that only it can see.

use crate::base::message::shim_messages;

shim_messages! {}
