//! What is said about values that do not fit, state files and locks.

use super::message::messages;

messages! { "state";
    true_or_false() => "it must be true or false", "必须是 true 或 false";
    whole_number() => "it must be a whole number, not below zero", "必须是不小于零的整数";
    text() => "it must be text", "必须是文本";
    list() => "it must be a list", "必须是列表";
    one_of(values) => "it must be one of {values}", "必须是以下之一：{values}";
    mapping() => "it must be a group of names with values", "必须是一组名称和值";
    wrong_kind() => "it is the wrong kind of value", "值的类型不对";
    not_allowed() => "it is not one of the values allowed", "不是允许的值";
    unknown_field(name) => "`{name}` is not a known name", "`{name}` 不是已知的名称";
    missing_field(name) => "`{name}` is missing", "缺少 `{name}`";
    at_field(path, why) => "`{path}`: {why}", "`{path}`：{why}";

    malformed(why) => "the request is malformed: {why}", "请求格式有误：{why}";
    newer(path) =>
        "{path} was written by a newer dsh-sextant; update the plugin to use it",
        "{path} 由更新版本的 dsh-sextant 写入，请先更新插件";
    locked(path) => "another process is changing {path}; try again in a moment", "另一个进程正在修改 {path}，请稍后再试";
    no_room(why) => "there is no room on the disk, so the change was not saved ({why})", "磁盘空间不足，更改未能保存（{why}）";
    not_an_object() => "it is not a JSON object", "内容不是 JSON 对象";
    not_json(line, column) => "it is not valid JSON at line {line}, column {column}", "第 {line} 行第 {column} 列不是有效的 JSON";
    unexpected_content(why) => "its content is not what Sextant writes ({why})", "内容不是 Sextant 写入的格式（{why}）";
    kept_aside(path) => "A state file could not be read and was kept as {path}.", "有一个状态文件无法读取，已另存为 {path}。";
    copy_then_delete() => "Copy what you need from it, then delete it.", "请从中复制需要的内容，然后将其删除。";
    read_only(path) => "{path} cannot be written to, so nothing can be saved.", "{path} 不可写入，任何更改都无法保存。";
    make_writable() => "Make the folder writable for the user who runs DSH.", "请让运行 DSH 的用户可以写入该文件夹。";
    dead_lock(path) => "{path} is a lock that a process left when it ended.", "{path} 是某个进程退出时遗留的锁。";
    dead_lock_removed(path) => "Removed the dead lock {path}.", "已移除遗留的锁 {path}。";
    lock_is_taken_over() =>
        "The next save takes it over; `dsh-sextant doctor --fix` removes it now.",
        "下次保存时会自动接管；运行 `dsh-sextant doctor --fix` 可立即移除。";
}
