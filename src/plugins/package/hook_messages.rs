//! What can be wrong with a package's hooks and agents.

use crate::base::message::messages;

messages! { "plugins";
    not_hook_groups() =>
        "must be a list of groups, each with a list named `hooks`",
        "必须是分组列表，且每个分组都有名为 `hooks` 的列表";
    bad_matcher(why) => "is not a regular expression: {why}", "不是有效的正则表达式：{why}";
    matcher_too_long(max) => "is longer than {max} characters", "超过 {max} 个字符";
    bad_hook_timeout() => "must be a number of seconds above 0", "必须是大于 0 的秒数";
    bad_hook_shell() => "must be `bash` or `powershell`", "必须是 `bash` 或 `powershell`";
    condition_without_tool() =>
        "applies only to PreToolUse and PostToolUse, so this hook would never run",
        "仅适用于 PreToolUse 和 PostToolUse，因此该钩子永远不会运行";
    too_many_hooks(max) => "has more than {max} hooks, and the rest are left out", "钩子超过 {max} 个，其余的已略过";
    empty_agent() => "has neither a description nor a prompt", "既没有描述，也没有提示词";
}
