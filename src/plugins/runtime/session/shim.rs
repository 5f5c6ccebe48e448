//! What the host shim says of things that only it can see.

use crate::base::message::shim_messages;

shim_messages! {
    "plugins.no_skill_registry"() =>
        "this DSH has no skill registry, so skills are off",
        "此 DSH 没有技能注册表，因此技能不可用";
}
