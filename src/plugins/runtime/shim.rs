//! What the host shim says of things that only it can see.

use crate::base::message::shim_messages;

shim_messages! {
    "plugins.not_watched"(code) =>
        "a folder of packages cannot be watched ({code}); changes apply when the settings page opens",
        "无法监视插件包文件夹（{code}）；改动会在打开设置页面时生效";
    "plugins.no_client"(why) =>
        "MCP servers cannot run, because @deepseek-ai/dsh-mcp-client did not load: {why}",
        "@deepseek-ai/dsh-mcp-client 未能加载，MCP 服务器无法运行：{why}";
    "plugins.taken_by_manager"() =>
        "DSH's own MCP manager has a server of this name, so this one is not started.",
        "DSH 自带的 MCP 管理中已有同名服务器，因此没有启动这一个。";
}
