//! What the host shim says of things that only it can see.

use crate::base::message::shim_messages;

shim_messages! {
    "plugins.damaged_entry"(name) =>
        "it is damaged, for {name} does not match its CRC; download it again",
        "它已损坏，{name} 的 CRC 校验不通过；请重新下载";
}
