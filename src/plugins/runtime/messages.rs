//! What is said of servers as they run.

use crate::base::message::messages;

messages! { "plugins";
    sentences(first, second) => "{first} {second}", "{first}{second}";

    // Failures.
    cannot_start(name, why) => "The server {name} cannot start: {why}", "服务器 {name} 无法启动：{why}";
    cwd_gone(folder) => "Its working folder {folder} does not exist.", "它的工作文件夹 {folder} 不存在。";
    program_not_found(program) => "The program {program} was not found. Install it, then restart the server.", "找不到程序 {program}。请先安装，再重启此服务器。";
    program_not_executable(program) => "The program {program} may not be run.", "没有运行程序 {program} 的权限。";
    http_status(status) => "It answered with HTTP {status}.", "它返回了 HTTP {status}。";
    exited(how) => "Its process ended with status {how}.", "它的进程已退出，退出状态为 {how}。";
    exited_at_start(how) => "Its process ended with status {how} before it had connected.", "它的进程在连接之前就退出了，退出状态为 {how}。";
    not_connected(why) => "It could not be reached: {why}", "无法连接：{why}";
    unsafe_url(url) => "The server leads on to {url}, which is not https, or is on this machine.", "服务器指向了 {url}，而它不是 https 地址，或者位于本机。";
    not_usable(why) => "Its process started, but could not be used: {why}", "它的进程已启动，但无法使用：{why}";

    // Install steps.
    setup_failed(command, why) => "Its dependencies are missing, because `{command}` failed. {why}", "`{command}` 失败，因此缺少依赖。{why}";
    setup_too_slow() => "It took too long.", "耗时过长。";
    setup_not_run() => "Its dependencies are not installed: that step is switched off, or waits for your approval.", "它的依赖尚未安装：该步骤已停用，或正在等待你的批准。";

    // Signing in.
    unauthorized() => "It wants you to sign in, or to give it a key as a header.", "它要求登录，或通过请求头提供密钥。";
    key_refused() => "It refused its key with HTTP 401. Give it a valid one, or sign in.", "它以 HTTP 401 拒绝了密钥。请提供有效的密钥，或者登录。";
    sign_in_ended() => "Your sign-in has expired or was revoked. Sign in again.", "登录已过期或被撤销，请重新登录。";
    wants_more_access() => "It needs more access than you have granted. Sign in again.", "它需要比已授予的更多的权限，请重新登录。";
    no_url_server(package) => "{package} has no server with a URL, so there is nothing to sign in to", "{package} 没有通过网址连接的服务器，无需登录";
    which_server(package, names) => "{package} has several servers with a URL; name one of {names}", "{package} 有多个通过网址连接的服务器，请指定其中之一：{names}";
    server_not_in_use(name) => "{name} is not in use: approve its package and switch it on first", "{name} 未启用：请先批准其插件包并启用它";

    // Doctor.
    last_failed(name, why) => "The server {name} failed when DSH last ran it. {why}", "服务器 {name} 在 DSH 上次运行它时失败了。{why}";
    crashed(name, why) => "The server {name} has crashed, and was started again. {why}", "服务器 {name} 曾经崩溃，已重新启动。{why}";
    see_log() => "`dsh-sextant plugins list` shows its last output.", "`dsh-sextant plugins list` 会显示它最后的输出。";
    fix_key() => "Give it under Settings → Agent Plugins, or with `dsh-sextant plugins key set`.", "请在“设置 → Agent 插件包”中填写，或运行 `dsh-sextant plugins key set`。";
    fix_sign_in() => "Sign in under Settings → Agent Plugins, or with `dsh-sextant plugins sign-in`.", "请在“设置 → Agent 插件包”中登录，或运行 `dsh-sextant plugins sign-in`。";
}
