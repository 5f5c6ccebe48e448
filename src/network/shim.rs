//! What the host shim says of things that only it can see.

use crate::base::message::shim_messages;

shim_messages! {
    "network.proxy_down"(proxy, why) =>
        "the proxy {proxy} does not answer ({why}), and Sextant does not go around it",
        "代理 {proxy} 没有响应（{why}），Sextant 不会绕过它";
    "network.proxy_login"(proxy) =>
        "the proxy {proxy} wants a valid login",
        "代理 {proxy} 需要有效的登录信息";
    "network.proxy_refused"(proxy, why) =>
        "the proxy {proxy} did not connect to this site ({why})",
        "代理 {proxy} 未能连接此站点（{why}）";
    "network.browser_login"(proxy) =>
        "the browser cannot log in to the proxy {proxy}",
        "浏览器无法登录代理 {proxy}";
    "network.not_public"(host) =>
        "{host} is not a public address; `reader.allowHosts` makes exceptions",
        "{host} 不是公网地址；可用 `reader.allowHosts` 添加例外";
    "search.browser_exited"(code) => "the browser exited with code {code}", "浏览器已退出，退出码 {code}";
}
