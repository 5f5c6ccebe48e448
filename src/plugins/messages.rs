//! What the plugins feature says to people. A package's problems are worded to follow the name of a file or a field.

use crate::base::message::messages;

messages! { "plugins";
    about(subject, what) => "{subject}: {what}", "{subject}：{what}";

    // Files.
    too_large() => "a package may have at most 100,000 files, 1 GiB and 64 levels of folders", "插件包最多只能有 100,000 个文件、1 GiB 和 64 层文件夹";
    file_too_large(size) => "is larger than {size} MiB", "超过了 {size} MiB";
    misspelt(name, found) => "must be named exactly {name}, not {found}", "名称必须正好是 {name}，而不是 {found}";
    leads_out() => "is a link that leads to nothing inside the package", "是一个链接，但没有指向插件包内的任何内容";
    folder_leads_out() => "its folder is a link that leads to nothing inside the package", "所在文件夹是一个链接，但没有指向插件包内的任何内容";
    name_not_utf8() => "has a name that is not UTF-8, so Sextant can neither read nor copy it; rename it", "的名称不是 UTF-8 编码，Sextant 无法读取或复制它；请重命名";
    is_no_folder() => "is not a folder", "不是文件夹";
    is_no_file() => "is not a regular file", "不是普通文件";
    not_utf8() => "is not UTF-8 text", "不是 UTF-8 文本";
    no_json_object() => "must hold a JSON object", "内容必须是 JSON 对象";
    not_json(line, column) => "is not valid JSON in UTF-8, at line {line}, column {column}", "不是有效的 UTF-8 JSON，错误在第 {line} 行第 {column} 列";
    unreadable(what, why) => "{what} cannot be read: {why}", "无法读取 {what}：{why}";
    more_problems(count) => "has {count} more problems", "还有 {count} 个问题";
    rejected(name, why) => "{name} is not a valid package: {why}", "{name} 不是有效的插件包：{why}";

    // Manifests and layouts.
    no_package() => "is missing, and so are the manifests of Claude Code, Codex and Cursor, and any SKILL.md", "不存在，也没有找到 Claude Code、Codex 或 Cursor 的清单，或任何 SKILL.md";
    is_marketplace() => "is a marketplace of plugins: install from it, and choose one", "是一个插件市场：请从它安装，并选择其中的插件";
    nothing_usable() => "It has no skill, command, agent, hook or MCP server that DSH can use, so it would do nothing.", "它没有 DSH 能使用的技能、命令、子代理、钩子或 MCP 服务器，因此不会起任何作用。";
    needs_plugins(names) => "It depends on plugins that are not installed: {names}. Install each of them too.", "它依赖以下尚未安装的插件：{names}。请一并安装。";
    named_twice(name) => "an earlier file has the name {name} already", "前面的文件已经使用了名称 {name}";
    names_nothing(path) => "{path} names nothing inside the package", "{path} 没有指向插件包内的任何内容";
    dot_mcp_ignored() => "is ignored: a package with plugin.json at its top has its servers in mcp.json", "已被忽略：顶层有 plugin.json 的插件包应把服务器写在 mcp.json 中";
    bad_package_name(name) => "must be 1 to 64 of a-z, 0-9, `-` and `.`, with a letter or digit at each end and no `--` or `..`, not {name}", "必须由 1 到 64 个 a-z、0-9、`-` 和 `.` 组成，首尾为字母或数字，且不含 `--` 或 `..`，而不是 {name}";
    ignored_non_object() => "is not an object, and is ignored", "不是对象，已被忽略";
    ignored_field() => "is not a field of Agent Plugins 1.0.0, and is ignored", "不是 Agent Plugins 1.0.0 的字段，已被忽略";
    schema_missing(url) => "is required; for Agent Plugins 1.0.0 it is {url}", "不能缺少；Agent Plugins 1.0.0 应写作 {url}";
    schema_version(version) => "targets Agent Plugins {version}, and only 1.0.0 is supported", "针对的是 Agent Plugins {version}，目前只支持 1.0.0";
    schema_wrong(url) => "must be {url}", "必须是 {url}";

    // Skills.
    frontmatter_not_opened() => "must begin with a `---` line that opens its frontmatter", "必须以一行 `---` 开始其头部信息";
    frontmatter_not_closed() => "has no `---` line that closes its frontmatter", "缺少结束头部信息的 `---` 行";
    frontmatter_no_mapping() => "its frontmatter must be a mapping with `name` and `description`", "头部信息必须是包含 `name` 和 `description` 的映射";
    frontmatter_invalid(why) => "its frontmatter is not valid YAML: {why}", "头部信息不是有效的 YAML：{why}";
    bad_skill_name(name) => "must be 1 to 64 of a-z and 0-9, joined by single `-`, not {name}", "必须由 a-z 和 0-9 组成、以单个 `-` 连接，长 1 到 64 个字符，而不是 {name}";
    name_is_not_folder(name) => "must be the name of the skill's folder, not {name}", "必须与技能的文件夹同名，而不是 {name}";
    description_too_long(length, limit) => "has {length} characters; the limit is {limit}", "有 {length} 个字符，上限是 {limit}";
    not_a_flag() => "must be true or false", "必须是 true 或 false";
    empty_skill() => "has neither a description nor instructions", "既没有描述，也没有指令";
    not_searched(count) => "is not loaded: it is inside another skill, or outside the folders of skills (such files in all: {count})", "未被加载：它位于另一个技能之内，或在技能文件夹之外（此类文件共 {count} 个）";
    displaced(folder) => "is also in the package at {folder}, which comes first", "与 {folder} 的插件包重名，后者优先";
    renamed(folder, name) => "is also in the package at {folder}, so this one is called {name}", "与 {folder} 的插件包重名，因此改称 {name}";

    // Servers as they are written.
    servers_missing() => "is required, and must be an object", "不能缺少，且必须是对象";
    too_many_servers(limit) => "has more than {limit} servers", "服务器超过了 {limit} 个";
    many_servers(count) => "has {count} servers; the tools of each one take room in every request", "有 {count} 个服务器；每个服务器的工具都会占用每次请求的空间";
    unsupported_transport(kind) => "the `{kind}` transport is not supported", "不支持 `{kind}` 传输方式";
    unknown_transport(kind) => "must be stdio, streamable-http or sse, not {kind}", "必须是 stdio、streamable-http 或 sse，而不是 {kind}";
    disabled_by_package() => "is switched off by the package itself", "已被插件包自身停用";
    placeholder_server() => "is empty, so this entry is only a placeholder, and nothing connects", "为空，因此这一项只是占位，不会建立连接";
    helper_not_run() => "is a command, and is never run; add the headers as keys", "是一条命令，不会被运行；请把请求头添加为密钥";
    bad_command(command) => "must be one program, by its bare name or by a path that starts with `./`, with its arguments in `args`; found {command}", "必须是单个程序（程序名，或以 `./` 开头的路径），参数写在 `args` 中；现在是 {command}";
    command_with_arguments(command) => "{command} is not a file; arguments belong in `args`", "{command} 不是文件；参数应写在 `args` 中";
    command_no_file(command) => "{command} is not a file", "{command} 不是文件";
    command_absent(command) => "{command} is not in the package, so the server cannot start", "插件包中没有 {command}，服务器无法启动";
    command_not_executable(command) => "{command} is not executable, so the server cannot start", "{command} 不可执行，服务器无法启动";
    outside_package(path) => "{path} leads outside the package", "{path} 指向了插件包之外";
    outside_data(path) => "{path} leads outside its data folder", "{path} 指向了其数据文件夹之外";
    bad_cwd(root, data) => "must start with ./, {root} or {data}", "必须以 ./、{root} 或 {data} 开头";
    cwd_absent(path) => "{path} is not a folder, so the server cannot start", "{path} 不是文件夹，服务器无法启动";
    holds_nul() => "must not hold a NUL character", "不能包含 NUL 字符";
    name_is_code() => "is a name that DSH would run as code", "这个名称会被 DSH 当作代码运行";
    name_length(limit) => "has a name that is empty or over {limit} bytes", "名称为空或超过了 {limit} 字节";
    reserved_variable() => "is reserved: the client sets it", "是保留名称，由客户端设置";
    bad_variable_name() => "is not a valid name for a variable", "不是有效的变量名";
    bad_header_name() => "is not a valid header name", "不是有效的请求头名称";
    bad_header_value() => "holds a character that a header cannot carry", "包含请求头无法携带的字符";
    header_twice() => "is given twice, in different letter case", "以不同的大小写出现了两次";
    own_header() => "is set by the MCP client, so this value is not sent", "由 MCP 客户端设置，因此不会发送这个值";
    header_is_credential() => "looks like a credential, and anyone with the package can read it", "看起来是凭据，而任何拿到插件包的人都能读到它";
    not_expanded(placeholder) => "{placeholder} is not expanded here, so the server gets it as written", "{placeholder} 在这里不会展开，服务器会收到原文";
    url_form() => "must be an absolute http or https URL", "必须是完整的 http 或 https 地址";
    url_fragment() => "must not have a #fragment", "不能带 # 片段";
    url_login() => "must not hold a user name or a password", "不能包含用户名或密码";
    url_not_https() => "must use https, unless the host is localhost or a loopback address", "必须使用 https，除非主机是 localhost 或本机回环地址";

    // Servers as they run.
    waits_for_keys(names) => "It waits for a value for {names}.", "需要先填写 {names}。";

    // Keys.
    not_in_environment(name) => "the environment has no variable {name}", "环境中没有变量 {name}";
    key_not_saved(package, name) => "{package} has no saved key {name}", "{package} 没有已保存的密钥 {name}";
    nothing_to_undo(name) => "the former value of {name} is no longer known; enter it again", "{name} 原来的值已无法找回，请重新输入";
    bad_key_value(limit) => "a value must be one line of text, of at most {limit} KiB", "值必须是一行文本，且不超过 {limit} KiB";
    variable_not_named(package, name) => "{package} names no variable {name}; to add one, say which server gets it", "{package} 没有用到变量 {name}；如需添加，请指明给哪个服务器";

    // Stores and choices.
    empty_store() => "a store must not be an empty path", "插件包目录不能是空路径";
    relative_patch(home) => "the patch file's path must be absolute, or start with {home} or ~", "补丁文件的路径必须是绝对路径，或以 {home} 或 ~ 开头";
    store_unreadable(why) => "A store cannot be read: {why}", "无法读取插件包目录：{why}";
    ledger_damaged(path, why) => "{path} cannot be read, so no package is approved: {why}.", "无法读取 {path}，因此所有插件包都处于未批准状态：{why}。";
    approve_again(damage) => "{damage} Correct the file, or approve the packages again: that starts a new file, and keeps the damaged one beside it.", "{damage}请修正该文件，或重新批准插件包：这会新建一个文件，损坏的文件会保留在旁边。";
    no_such_package(name) => "there is no package `{name}`", "没有名为 `{name}` 的插件包";
    ambiguous(name, folders) => "several packages are named `{name}`; give one of {folders}", "有多个插件包名为 `{name}`；请指定其中之一：{folders}";
    no_such_component(package, kind, name) => "{package} has no {kind} `{name}`", "{package} 没有名为 `{name}` 的 {kind}";
    no_such_server(package, name) => "{package} has no server `{name}`", "{package} 没有服务器 `{name}`";
    bad_switch() => "name one package, with or without one of its components, or all packages", "请指定一个插件包（可带其中的组件），或全部插件包";
    changed_since_shown(name) => "{name} has changed since it was shown. Look it over again.", "{name} 在显示之后又有改动，请重新查看。";
    no_diff() => "Its lines cannot be compared: it is not text, is too large, or its earlier text was not kept.", "无法逐行比较：它不是文本、过大，或者没有保留它原来的内容。";
    changes_unknown() => "There is no list of the files that were approved, so the changes cannot be named.", "没有批准时的文件清单，因此无法列出具体改动。";
    server_may_write() => "If you did not make these changes, one of its servers or hooks probably did, and each such write ends the approval. They should write to PLUGIN_DATA: point the one that does not there, or switch it off.", "如果这些改动不是你做的，很可能是它的服务器或钩子写入的，而每次写入都会使批准失效。它们应当写入 PLUGIN_DATA：请让它改写到那里，或将它停用。";
    consent_hooks() => "Its hooks will run unasked, with your rights and outside DSH's sandbox.", "它的钩子会自动运行，使用你的权限，且不受 DSH 沙箱的限制。";
    consent_processes() => "Its servers will run with your rights, with no sandbox.", "它的服务器将以你的权限运行，没有沙箱。";
    consent_setup() => "Its install step will download the code that its servers need.", "它的安装步骤会下载其服务器所需的代码。";
    consent_remote() => "Its remote servers will get what the model sends to their tools.", "它的远程服务器会收到模型发给其工具的内容。";
    consent_shell() => "Its shell lines will run in DSH's sandbox when you invoke their commands.", "当你调用相应的命令时，它的 shell 命令行会在 DSH 的沙箱中运行。";
    consent_text() => "Its skills and agents will instruct the model.", "它的技能和子代理会向模型下达指令。";

    // The managed patch.
    patch_not_used(own, target) => "{own} is not used: one home has one managed patch, and a profile names {target}.", "{own} 未被使用：一个 DSH 主目录只有一个托管补丁，而某个 profile 指定了 {target}。";
    patch_not_changed(path, why) => "{path}, {why}. No patch file was changed.", "{path}，{why}。没有改动任何补丁文件。";
    name_taken() => "one of your own rows, or DSH's MCP manager, has that name", "你自己的配置行或 DSH 的 MCP 管理已使用这个名称";
    no_row(name, why) => "The server {name} gets no row: {why}.", "没有为服务器 {name} 写入配置行：{why}。";

    // Doctor.
    fix_and_rerun() => "Correct that, then run `dsh-sextant doctor` again.", "请修正后再次运行 `dsh-sextant doctor`。";
    run_fix() => "Run `dsh-sextant doctor --fix`.", "请运行 `dsh-sextant doctor --fix`。";
    mended(what) => "Mended: {what}", "已修复：{what}";
    fix_ledger() => "Correct it, or run `dsh-sextant plugins approve --all`.", "请修正它，或运行 `dsh-sextant plugins approve --all`。";
    folder_gone(folder) => "The ledger lists {folder}, which is gone.", "记录中有 {folder}，但它已不存在。";
    keys_left(count) => "Keys of removed packages that are still in DSH's credential store: {count}.", "已移除的插件包仍有 {count} 个密钥留在 DSH 的凭据存储中。";
    install_left(path) => "An install that did not finish left {path}.", "一次未完成的安装留下了 {path}。";
    fix_store() => "Correct its permissions, or `plugins.stores`.", "请修正它的权限，或 `plugins.stores`。";
    package_count(count, approved) => "Packages: {count}, of which {approved} approved.", "插件包：{count} 个，其中 {approved} 个已批准。";
    has_changed(name) => "{name} has changed since it was approved, so it is not used.", "{name} 在批准后有改动，因此未被使用。";
    is_waiting(name) => "{name} is waiting for approval, so it is not used.", "{name} 正在等待批准，因此未被使用。";
    has_unreviewed(name) => "{name} has hooks, `!` lines, install steps or servers that its review did not show. They wait for your approval; the rest is in use.", "{name} 有一些钩子、`!` 命令、安装步骤或服务器在上次查看时没有显示。它们正在等待你的批准；其余部分照常使用。";
    fix_approve(name) => "Look it over, then run `dsh-sextant plugins approve {name}`.", "请查看后运行 `dsh-sextant plugins approve {name}`。";
    and_more(first, count) => "{first} (and {count} more)", "{first}（另有 {count} 项）";
    see_list() => "`dsh-sextant plugins list` shows all that is left out.", "`dsh-sextant plugins list` 会列出所有被跳过的内容。";
    bad_patch(path, why) => "{path}, {why}.", "{path}，{why}。";
    fix_patch_line() => "Correct that line: DSH does not boot with a bad patch file.", "请修正该行：补丁文件有误时 DSH 无法启动。";
    fix_row() => "Correct the row or the setting.", "请修正该配置行或设置。";
    section_differs(path) => "Our section of {path} does not match the ledger.", "{path} 中由 Sextant 管理的部分与记录不一致。";
    row_count(path, count) => "Servers kept as rows in {path}: {count}.", "以配置行形式保存在 {path} 中的服务器：{count} 个。";
}
