//! What the host shim says of things that only it can see.

use crate::base::message::shim_messages;

shim_messages! {
    "plugins.up_to_date"(name) => "{name} is up to date.", "{name} 已是最新。";
    "plugins.installed"(name, folder) =>
        "Installed {name} in {folder}.",
        "已将 {name} 安装到 {folder}。";
    "plugins.updated"(old, name) => "Updated {old} to {name}.", "已将 {old} 更新为 {name}。";
    "plugins.removed"(name) => "Removed {name}.", "已移除 {name}。";
    "plugins.disapproved"(name, folder) =>
        "{name} is no longer approved. Its folder is yours, and was left: {folder}",
        "已撤销对 {name} 的批准。它的文件夹是你自己的，已原样保留：{folder}";
    "plugins.kept"(done, folder) =>
        "{done} The former folder is kept as {folder}",
        "{done}原文件夹已保留为 {folder}";
    "plugins.download_status"(status) =>
        "the server answered with HTTP {status}",
        "服务器返回了 HTTP {status}";
    "plugins.download_not_found"() => "it does not exist, or is private", "它不存在，或者是私有的";
    "plugins.download_too_large"() => "it is larger than 1 GiB", "它超过了 1 GiB";
    "plugins.download_redirect"() =>
        "it redirects too often, or away from https",
        "它重定向次数过多，或被重定向到了非 https 地址";
    "plugins.download_silent"() => "nothing came for 30 seconds", "30 秒内没有收到任何数据";
    "plugins.not_downloaded"(url, why) =>
        "{url} could not be downloaded: {why}",
        "无法下载 {url}：{why}";
    "plugins.not_unpacked"(why) => "the .zip could not be unpacked: {why}", "无法解压 .zip 文件：{why}";
    "plugins.not_cloned"(why) => "git could not clone it: {why}", "git 无法克隆它：{why}";
    "plugins.git_slow"() => "it took over ten minutes", "耗时超过了十分钟";
    "plugins.no_git"() =>
        "git is not installed; install from a .zip or a folder",
        "没有安装 git；请改从 .zip 文件或文件夹安装";
    "plugins.both_failed"(first, second) => "{first}; and {second}", "{first}；{second}";
    "plugins.install_overtaken"() =>
        "The install has changed in the meantime. Look it over again.",
        "安装内容刚刚有变化，请重新查看。";
}
