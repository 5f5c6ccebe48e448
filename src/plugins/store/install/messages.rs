//! What an install, an update or a removal says to people.

use crate::base::message::messages;

messages! { "plugins";
    // Refusals.
    bad_source(text) => "{text} is not a folder, a .zip, a URL or owner/repo", "{text} 不是文件夹、.zip 文件、网址或 owner/repo";
    ref_of_file(source) => "{source} is a file, so it has no branch or tag", "{source} 是一个文件，没有分支或标签";
    beside_list(name) => "{name} is in a folder beside this marketplace.json, so give the address of the whole repository", "{name} 位于此 marketplace.json 旁边的文件夹中，请改用整个仓库的地址";
    exists_from(name, source) => "{name} is there already, from {source}; remove it first, or update it from the new source", "{name} 已存在，来自 {source}；请先移除它，或从新的来源更新它";
    no_source() => "name a folder, a .zip, a URL or owner/repo", "请给出文件夹、.zip 文件、网址或 owner/repo";
    source_with_login() => "a source is kept and shown, so it must hold no credentials; let git supply them", "来源会被保存和显示，因此不能包含凭据；请交给 git 提供";
    not_installed() => "only a package that was installed from a source can be updated", "只有从来源安装的插件包才能更新";
    no_store() => "`plugins.stores` names no folder to install into", "`plugins.stores` 中没有可供安装的文件夹";
    no_such_folder(source) => "{source} names no folder inside the source", "来源中没有 {source} 所指的文件夹";
    no_such_plugin(source, name) => "{source} lists no plugin `{name}`", "{source} 中没有插件 `{name}`";
    bad_repository(name) => "the marketplace gives {name} an address that is neither https nor ssh", "插件市场为 {name} 给出的地址既不是 https 也不是 ssh";
    unsupported_source(name, kind) => "{name} comes from a source of the kind `{kind}`, which Sextant cannot fetch", "{name} 的来源类型是 `{kind}`，Sextant 无法获取";
    entry_leaves(name) => "the archive's entry {name} would not stay inside its folder", "压缩包中的 {name} 会被写到其文件夹之外";
    other_package(source, found, wanted) => "{source} holds {found}, not {wanted}", "{source} 中是 {found}，而不是 {wanted}";
    exists_at(name, folder) => "{name} is there already, at {folder}; approve that one, or move its folder away", "{name} 已存在于 {folder}；请批准现有的插件包，或把它的文件夹移走";
    holds_edits() => "Its folder holds changes that were made after the install. The whole folder will be kept aside.", "它的文件夹中有安装之后做的改动。整个文件夹会被另行保留。";
    may_hold_edits() => "An earlier Sextant installed it, so changes of yours cannot be ruled out. The whole folder will be kept aside.", "它由旧版 Sextant 安装，无法确定你是否改动过。整个文件夹会被另行保留。";
    overtaken() => "This install has changed or ended in the meantime. Look it over again.", "这次安装刚刚有变化或已经结束，请重新查看。";
    changed_meanwhile(folder) => "{folder} has changed since the review began. Nothing was replaced; look it over again.", "{folder} 在查看期间有改动。尚未替换任何内容，请重新查看。";
    folder_in_use(folder, why) => "{folder} is in use. Close any terminal, editor or other program that has it open, and try again. ({why})", "{folder} 正被占用。请关闭打开了它的终端、编辑器或其他程序，然后重试。（{why}）";

    // Fetching.
    not_downloaded(url, why) => "{url} could not be downloaded: {why}", "无法下载 {url}：{why}";
    download_status(status) => "the server answered with HTTP {status}", "服务器返回了 HTTP {status}";
    download_not_found() => "it does not exist, or is private", "它不存在，或者是私有的";
    download_too_large() => "it is larger than 1 GiB", "它超过了 1 GiB";
    download_silent(seconds) => "nothing came for {seconds} seconds", "{seconds} 秒内没有收到任何数据";
    unknown_file(url) => "{url} is neither a .zip nor a marketplace.json; it may be a page that links to one", "{url} 既不是 .zip 文件也不是 marketplace.json；它可能只是一个带下载链接的网页";
    wrong_digest(url, found, wanted) => "{url} is not the file that the marketplace lists: its SHA-256 is {found}, not {wanted}", "{url} 不是插件市场列出的那个文件：它的 SHA-256 是 {found}，而不是 {wanted}";
    not_unpacked(why) => "the .zip could not be unpacked: {why}", "无法解压 .zip 文件：{why}";
    not_cloned(why) => "git could not clone it: {why}", "git 无法克隆它：{why}";
    git_slow(minutes) => "it took over {minutes} minutes", "耗时超过了 {minutes} 分钟";
    no_such_ref() => "it has no such branch, tag or commit", "它没有这个分支、标签或提交";
    git_needs_login() => "it does not exist, or needs a login that git does not have", "它不存在，或者需要登录，而 git 没有相应的凭据";
    no_repository() => "there is no repository at that address", "该地址没有仓库";
    no_git() => "git is not installed; install from a .zip or a folder", "没有安装 git；请改从 .zip 文件或文件夹安装";
    both_failed(first, second) => "{first}; and {second}", "{first}；{second}";

    // The review.
    restores() => "The source has not changed. This puts back the files as they were installed.", "来源没有变化。此操作会把文件恢复为安装时的样子。";
    other_source(source) => "It replaces the package of this name from {source}.", "它会替换来自 {source} 的同名插件包。";
    loses_keys() => "The keys that you gave that one are removed.", "你为原插件包提供的密钥会被移除。";

    // Outcomes.
    up_to_date(name) => "{name} is up to date.", "{name} 已是最新。";
    source_unchanged(name) => "The source of {name} has not changed, but its folder has, so it is not in use. Approve the changes, or restore it.", "{name} 的来源没有变化，但它的文件夹有改动，因此未被使用。请批准这些改动，或将它恢复。";
    installed(name, folder) => "Installed {name} in {folder}.", "已将 {name} 安装到 {folder}。";
    updated(old, name) => "Updated {old} to {name}.", "已将 {old} 更新为 {name}。";
    restored(name) => "Restored {name}.", "已恢复 {name}。";
    skipped(name) => "Left {name} as it is.", "已跳过 {name}。";
    not_updated(name, why) => "{name} was not updated: {why}", "未能更新 {name}：{why}";
    removed(name) => "Removed {name}.", "已移除 {name}。";
    disapproved(name, folder) => "{name} is no longer approved. Its folder is yours, and was left: {folder}", "已撤销对 {name} 的批准。它的文件夹是你自己的，已原样保留：{folder}";
    kept(done, folder) => "{done} The former folder is kept as {folder}", "{done}原文件夹已保留为 {folder}";
}
