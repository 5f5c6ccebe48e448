//! What the host shim says of things that only it can see.

use crate::base::message::shim_messages;

shim_messages! {
    "plugins.no_skill_registry"() =>
        "this DSH has no skill registry, so skills are off",
        "此 DSH 没有技能注册表，因此技能不可用";
    "plugins.no_subagents"() =>
        "this DSH cannot start a package's agents, so they are off",
        "此 DSH 无法启动软件包的智能体，因此它们不可用";
    "plugins.no_shell"() =>
        "this DSH offers plugins no shell, so the `!` lines of commands are not run",
        "此 DSH 不向插件提供 shell，因此命令中的 `!` 行不会运行";
    "plugins.stopped_before_sending"(prompt) =>
        "Stopped before your message was sent:\n{prompt}",
        "已停止，你的消息尚未发送：\n{prompt}";
}
