//! What is said about proxies and addresses.

use crate::base::message::messages;

messages! { "network";
    expected() =>
        "a proxy is `auto`, `off`, or an address such as http://127.0.0.1:7890 or socks5://127.0.0.1:1080",
        "代理应为 `auto`、`off`，或形如 http://127.0.0.1:7890、socks5://127.0.0.1:1080 的地址";
    has_path() =>
        "a proxy's address ends with its port; a PAC script is not supported, and a password needs `/`, `?` and `#` percent-encoded",
        "代理地址应以端口结尾；不支持 PAC 脚本，密码中的 `/`、`?` 和 `#` 需要百分号编码";
    login_in_settings() =>
        "a login does not belong in the settings; enter the address on the settings page or with `dsh-sextant config set network.proxy`, which store it as a key",
        "登录信息不应写在设置里；请在设置页面或用 `dsh-sextant config set network.proxy` 输入地址，登录信息会存为密钥";
    not_an_address(url) => "`{url}` is not a web address", "`{url}` 不是网址";
    not_public(host) =>
        "{host} is not a public address; `reader.allowHosts` makes exceptions",
        "{host} 不是公网地址；可用 `reader.allowHosts` 添加例外";
    blocked_name(host, address) =>
        "this network's DNS answers {address} for {host}, which is no site's address; the name seems to be blocked here, and a proxy in `network.proxy` may reach it",
        "当前网络的 DNS 把 {host} 解析为 {address}，这不是任何站点的地址；该域名可能被屏蔽，可在 `network.proxy` 中设置代理后重试";
    setting() => "Sextant's settings", "Sextant 的设置";
    system() => "the system's settings", "系统设置";
    named(address, source) => "{address} (from {source})", "{address}（来自 {source}）";
    unusable(source, why) => "the proxy in {source} cannot be used: {why}", "{source} 中的代理无法使用：{why}";
    through(proxy) => "Requests go through the proxy {proxy}.", "请求经由代理 {proxy} 发出。";
    direct() => "No proxy is set, so requests go out directly.", "未设置代理，请求直接发出。";
    off() => "The proxy is switched off, so requests go out directly.", "代理已关闭，请求直接发出。";
    script() =>
        "The system's proxy is a PAC script, which Sextant does not run, so requests go out directly.",
        "系统代理是 PAC 脚本，Sextant 不会运行它，因此请求直接发出。";
    name_proxy() => "Set `network.proxy` to your proxy's own address.", "请把 `network.proxy` 设为代理本身的地址。";
    correct_proxy() => "Correct it, or set `network.proxy`.", "请修正它，或设置 `network.proxy`。";
    start_proxy() =>
        "Start the proxy app, or set `network.proxy` to another address or to `off`.",
        "请启动代理软件，或把 `network.proxy` 设为其他地址或 `off`。";
}
