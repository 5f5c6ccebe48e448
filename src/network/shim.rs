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
    "network.proxy_is_socks"(proxy) =>
        "the proxy {proxy} speaks SOCKS5, not HTTP; begin its address with socks5://",
        "代理 {proxy} 使用的是 SOCKS5 而不是 HTTP；请把地址开头改为 socks5://";
    "network.proxy_is_http"(proxy) =>
        "the proxy {proxy} speaks plain HTTP; begin its address with http://",
        "代理 {proxy} 使用的是普通 HTTP；请把地址开头改为 http://";
    "browser.not_started"(why) => "the browser did not start ({why})", "浏览器未能启动（{why}）";
    "browser.exited"(code) => "the browser exited with code {code}", "浏览器已退出，退出码 {code}";
    "browser.crashed"() => "the page crashed in the browser", "页面在浏览器中崩溃";
    "browser.not_loaded"(why) => "the browser could not load the page ({why})", "浏览器无法加载页面（{why}）";
    "browser.late"(seconds) => "the browser gave no page within {seconds} s", "浏览器在 {seconds} 秒内没有给出页面";
    "browser.too_large"(megabytes) => "the rendered page is over {megabytes} MB", "渲染后的页面超过 {megabytes} MB";
}
