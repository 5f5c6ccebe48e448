use crate::base::message::messages;

messages! { "engines";
    unknown(id, known) => "there is no engine `{id}`; the engines are {known}", "没有名为 `{id}` 的引擎，可用的有：{known}";
    too_large() => "the reply is over 5 MB", "响应超过 5 MB";
    status(status, why) => "HTTP {status}: {why}", "HTTP {status}：{why}";
    not_its_json() => "it is not the JSON that this engine sends", "不是该引擎应返回的 JSON";
    no_usable_rows() => "none of its results has a web address", "返回的结果都没有网址";
    incomplete() => "the page is incomplete", "页面不完整";
    no_list() => "the page has no results list", "页面中没有结果列表";
    captcha() => "captcha", "要求输入验证码";
    too_many_queries() => "too many queries", "搜索过于频繁";
    too_many_or_abroad() => "too many queries, or an address outside China", "搜索过于频繁，或 IP 不在中国境内";
    not_a_feed() => "not a feed", "返回的不是 RSS";
    broken_feed() => "the feed is broken", "RSS 内容已损坏";
    wrong_key_or_no_credit() => "a wrong key, or no credit", "密钥有误或余额不足";
    ark_key(why) =>
        "{why}; it takes a key of Volcengine's web search, not an Ark model key",
        "{why}；此处需要火山引擎“联网搜索”的密钥，方舟模型的密钥不可用";
    json_is_off() =>
        "add `json` to `search.formats` in the instance's settings.yml",
        "请在该实例 settings.yml 的 `search.formats` 中加入 `json`";
    needs_login() => "the instance wants a login, as user:password", "该实例需要登录，请按“用户名:密码”填写";
    upstream_silent(engines) => "its engines did not answer: {engines}", "它的上游引擎没有响应：{engines}";

    bocha() => "Bocha", "博查";
    browser() => "Browser", "浏览器";
    doubao() => "Doubao", "豆包";
    own_searxng() => "your SearXNG instance", "你的 SearXNG 实例";
    so360() => "360 Search", "360 搜索";
    tencent_cloud() => "Tencent Cloud", "腾讯云";
    volcengine() => "Volcengine", "火山引擎";
    yuanbao() => "Yuanbao", "元宝";
}
