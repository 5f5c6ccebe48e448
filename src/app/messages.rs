//! What the routes, their guard and the CLI's reading of DSH's files say.

use crate::base::message::messages;

messages! { "app";
    no_call(name) => "there is no call `{name}`", "没有名为 `{name}` 的调用";
    wrong_method(action, method) => "`{action}` does not take {method}", "`{action}` 不接受 {method} 请求";
    not_json() => "the body must be application/json", "请求体必须是 application/json";
    no_host() => "the request names no valid Host", "请求没有有效的 Host";
    untrusted_host() =>
        "this Host is neither loopback nor one of DSH's trusted hosts",
        "此 Host 既不是本机地址，也不在 DSH 的受信任主机中";
    local_only() => "this can be done only from the machine that runs DSH", "此操作只能在运行 DSH 的电脑上进行";
    other_origin() => "the request comes from another origin", "请求来自其他源";
    other_site() => "the request comes from another site", "请求来自其他站点";
    restart_or_update() =>
        "Restart DSH; if this stays, update DSH and dsh-sextant.",
        "请重启 DSH；若问题仍在，请更新 DSH 和 dsh-sextant。";
    no_profile(name, folder) => "there is no profile `{name}` in {folder}", "{folder} 中没有名为 `{name}` 的 profile";
    unreadable(path, why) => "{path} cannot be read: {why}", "无法读取 {path}：{why}";
    not_yaml(line) => "it is not valid YAML at line {line}", "第 {line} 行不是有效的 YAML";
    dead_key_lock(path) =>
        "{path} is a lock that nobody owns. It can stop DSH from starting, and keys from being saved.",
        "{path} 是无主的锁，可能导致 DSH 无法启动、密钥无法保存。";
    key_lock_removed(path) => "Removed the dead lock {path}.", "已移除遗留的锁 {path}。";
    run_doctor_fix() => "`dsh-sextant doctor --fix` removes it.", "运行 `dsh-sextant doctor --fix` 即可移除。";
    dsh_needs_it() => "Correct it; DSH does not start without.", "请修正该文件，否则 DSH 无法启动。";
}
