//! What the reader says to people.

crate::base::message::messages! { "reader";
    off() => "reading pages is switched off (reader.enabled)", "网页阅读已关闭（reader.enabled）";
    bad_address(url) => "`{url}` is not an http or https address", "`{url}` 不是 http 或 https 网址";
    long_address(limit) => "the address is over {limit} characters", "网址超过 {limit} 个字符";
    login_in_address() => "an address with a user name or password is not read", "不读取带有用户名或密码的网址";
    too_many_redirects(limit) => "the page redirects more than {limit} times", "网页重定向超过 {limit} 次";
    bad_allowed_host(host) => "`{host}` is not a host name or an IP address", "`{host}` 不是主机名或 IP 地址";
    binary(kind) => "this is not a page of text ({kind})", "这不是文本网页（{kind}）";
    binary_file() => "this is not a page of text", "这不是文本网页";
    captcha() => "the site shows a captcha or a check for bots in place of the page", "网站显示的是验证码或人机验证，而不是网页内容";
    login_wall() => "the site asks for a login in place of the page", "网站要求登录后才能查看此网页";
    needs_script() => "the page has no text until its JavaScript runs", "此网页需要运行 JavaScript 才有内容";
    empty() => "the page has no text", "此网页没有文字内容";
    no_such_part(part, count) => "there is no part {part}: the page has {count}", "没有第 {part} 部分：此网页共 {count} 部分";
}
