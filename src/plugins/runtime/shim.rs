//! What the host shim says of things that only it can see.

use crate::base::message::shim_messages;

shim_messages! {
    "plugins.not_watched"(code) =>
        "a folder of packages cannot be watched ({code}); changes apply when the settings page opens",
        "无法监视插件包文件夹（{code}）；改动会在打开设置页面时生效";
    "plugins.taken_by_manager"() =>
        "DSH's own MCP manager has a server of this name, so this one is not started.",
        "DSH 自带的 MCP 管理中已有同名服务器，因此没有启动这一个。";
    "plugins.no_sign_in"() =>
        "This server offers no sign-in to clients that it does not know. If it needs a login, give it a key as a header.",
        "此服务器不向未注册的客户端提供登录。如需验证身份，请通过请求头提供密钥。";
    "plugins.no_callback"(port, code) =>
        "Signing in needs port {port} of this machine, which cannot be used ({code}).",
        "登录需要使用本机的 {port} 端口，但该端口不可用（{code}）。";
    "plugins.sign_in_failed"(why) => "Signing in failed: {why}", "登录失败：{why}";
    "plugins.sign_in_expired"() => "Signing in was not finished within ten minutes.", "登录未在十分钟内完成。";
    "plugins.not_this_sign_in"() =>
        "That address is not the answer to a sign-in that is under way.",
        "这个地址不属于正在进行的登录。";
    "plugins.open_to_sign_in"(url) =>
        "Open this address to sign in:\n\n{url}\n\nIf your browser ends on a page that cannot be reached, paste its address here.",
        "请打开此地址登录：\n\n{url}\n\n如果浏览器最后停在无法访问的页面，请把它的地址粘贴到这里。";
    "plugins.signed_in_close"() => "You are signed in. You can close this page.", "已登录，可以关闭此页面。";
    "plugins.signed_in"(name) => "Signed in to {name}.", "已登录 {name}。";
    "plugins.signed_out"() => "Signed out.", "已退出登录。";
    "plugins.not_signed_in"() => "You were not signed in.", "此前并未登录。";
}
