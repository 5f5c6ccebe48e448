//! What is said about settings.

use crate::base::message::messages;

messages! { "settings";
    not_listed(path) => "there is no setting `{path}`; `config get` lists them all", "没有名为 `{path}` 的设置；`config get` 可列出全部设置";
    refused(path, why) => "`{path}`: {why}", "`{path}`：{why}";
    not_from_here(path) => "`{path}` cannot be changed from here", "不能在这里修改 `{path}`";
    changed_elsewhere() => "the settings were changed elsewhere; read them again", "设置已在别处被修改，请重新读取";

    row() => "the row's config", "插件行的 config";
    ignored(path, source, why) => "`{path}` in {source} is ignored: {why}.", "{source} 中的 `{path}` 已被忽略：{why}。";
    entries_ignored(path, source, why) =>
        "Part of `{path}` in {source} is ignored, and the rest holds: {why}.",
        "{source} 中 `{path}` 的部分条目已被忽略，其余仍然生效：{why}。";
    taken_as(path, source, value, why) =>
        "`{path}` in {source} is taken as {value}: {why}.",
        "{source} 中的 `{path}` 已按 {value} 处理：{why}。";
    not_understood(path, source, why) => "`{path}` in {source} cannot be used: {why}", "{source} 中的 `{path}` 无法使用：{why}";
    correct_or_remove() => "Correct or remove it.", "请修正或删除该项。";

    unreadable(path, why) => "{path} cannot be read: {why}", "无法读取 {path}：{why}";
    empty() => "it is empty at line 1", "文件为空（第 1 行）";
    broken_link() => "it is a link to a file that is not there", "它链接到的文件不存在";
    not_text(line) => "line {line} is neither UTF-8 nor marked UTF-16", "第 {line} 行既不是 UTF-8，也不是带标记的 UTF-16";
    too_large() => "it is larger than 1 MB", "文件超过 1 MB";
    syntax(line, column) => "it is not valid JSON at line {line}, column {column}", "第 {line} 行第 {column} 列不是有效的 JSON";
    not_an_object() => "line 1 does not start a JSON object", "第 1 行不是 JSON 对象的开头";
    other_version(version) =>
        "its `version` is {version}, as from a newer dsh-sextant; update the plugin to use it",
        "其 `version` 为 {version}，可能来自更新版本的 dsh-sextant，请先更新插件";
    nothing_sent(problem) =>
        "{problem}. Sextant sends nothing until that is corrected",
        "{problem}。在修正之前，Sextant 不会发送任何内容";
    earlier_stay(problem) => "{problem}. The settings read before stay in force", "{problem}。此前读到的设置继续生效";
    not_saved(problem) => "nothing was saved, because {problem}", "未保存任何更改，因为{problem}";
    correct_or_reset() =>
        "Correct the file, or reset the settings on their page or with `dsh-sextant config reset`, which keeps a copy.",
        "请修正该文件，或在设置页面或用 `dsh-sextant config reset` 重置设置（会保留一份副本）。";
}
