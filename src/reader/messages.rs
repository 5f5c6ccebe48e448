//! What the reader says to people and to the model.

crate::base::message::messages! { "reader";
    off() => "reading pages is switched off (reader.enabled)", "网页阅读已关闭（reader.enabled）";
    bad_address(url) => "`{url}` is not an http or https address", "`{url}` 不是 http 或 https 网址";
    long_address(limit) => "the address is over {limit} characters", "网址超过 {limit} 个字符";
    login_in_address() => "an address with a user name or password is not read", "不读取带有用户名或密码的网址";
    bad_allowed_host(host) => "`{host}` is not a host name or an IP address", "`{host}` 不是主机名或 IP 地址";

    status(status) => "the site answered with HTTP {status}", "网站返回了 HTTP {status}";
    timeout(seconds) => "the page took over {seconds} s", "网页在 {seconds} 秒内没有加载完";
    not_loaded(why) => "the page could not be loaded: {why}", "无法加载网页：{why}";
    binary(kind) => "this is neither a page of text nor a PDF ({kind})", "这既不是文本网页，也不是 PDF（{kind}）";
    binary_file() => "this is neither a page of text nor a PDF", "这既不是文本网页，也不是 PDF";
    captcha() => "the site shows a captcha or a check for bots in place of the page", "网站显示的是验证码或人机验证，而不是网页内容";
    login_wall() => "the site asks for a login in place of the page", "网站要求登录后才能查看此网页";

    pdf_too_large(limit) => "the PDF is over the limit of {limit} MB", "PDF 超过 {limit} MB 的上限";
    pdf_cut(why) => "only a part of the PDF arrived ({why}), so none of it is read; try again", "PDF 只下载了一部分（{why}），因此未读取；请重试";
    pdf_password() => "the PDF needs a password", "此 PDF 需要密码";
    pdf_scan() => "the PDF is a scan: its pages are pictures with no text", "此 PDF 是扫描件：页面都是图片，没有文字";
    pdf_damaged(why) => "the PDF is damaged ({why})", "此 PDF 已损坏（{why}）";
    pdf_blank_page() => "(No text: this page is blank or a picture.)", "（无文字：此页为空白页或图片。）";
    pdf_out_of_time(last, count) =>
        "Time ran out: only the pages up to {last} of {count} were read. Ask again to go on, or name pages with #page=.",
        "时间不够：只读取到第 {last} 页（共 {count} 页）。再次请求可继续，或用 #page= 指定页码。";

    needs_script() => "the page has no text until its JavaScript runs", "此网页需要运行 JavaScript 才有内容";
    empty() => "the page has no text", "此网页没有文字内容";
    shows_only(lack, text) => "{lack} (it shows only \"{text}\")", "{lack}（只显示了“{text}”）";
    tried(lack, tries, llms) =>
        "{lack}. Tried: {tries}. Next, try {llms}, where many sites list their pages as plain text, or search for another copy, such as in the project's repository",
        "{lack}。已尝试：{tries}。接下来可以试试 {llms}（许多网站在此提供纯文本页面列表），或搜索其他副本，例如项目的代码仓库";
    tried_link(url, why) => "its Markdown form at {url} ({why})", "其 Markdown 版本 {url}（{why}）";
    tried_accept(why) => "asking for Markdown ({why})", "请求 Markdown 格式（{why}）";
    tried_data() => "the page's own data (it holds no body)", "网页内嵌的数据（其中没有正文）";
    tried_browser(why) => "a browser ({why})", "浏览器（{why}）";
    not_markdown() => "the site sent none", "网站没有提供";
    render_off() => "switched off by reader.render", "已由 reader.render 关闭";
    no_browser() => "no Chrome or Edge was found", "未找到 Chrome 或 Edge";
    render_slow() => "time ran out before it showed the page", "显示网页之前时间已用完";
    still_no_text() => "the page showed no text there either", "网页在其中同样没有文字";

    connection_ended() => "it ended early", "提前结束";
    only_range(range) => "the site sent only {range}", "网站只发送了 {range}";
    cut(why) => "This is not the whole page: the download is incomplete ({why}).", "这不是完整的网页：下载不完整（{why}）。";
    from_data() =>
        "The page is drawn by scripts. This text is from the data that it embeds, and may lack what they add.",
        "此网页由脚本生成。以下文字取自其内嵌数据，可能缺少脚本另外加入的内容。";
    maybe_shell(tries) =>
        "The page has little text, and its scripts may add more. Tried: {tries}.",
        "此网页文字很少，其脚本可能还会加入更多内容。已尝试：{tries}。";
    route_not_shown(route, tries) =>
        "This is the page before its scripts run, so it may not be what #{route} shows. Tried: {tries}.",
        "这是脚本运行前的网页，可能不是 #{route} 对应的内容。已尝试：{tries}。";
    not_settled() => "The page was still loading or changing when it was read, so some of it may be missing.", "读取时网页仍在加载或变化，部分内容可能缺失。";
    rendered_earlier(seconds) => "This is the page as a browser showed it {seconds} s ago.", "这是 {seconds} 秒前浏览器中显示的网页。";
    same_copy(seconds) =>
        "This part is from the copy fetched {seconds} s ago, so that the parts fit together. The address without its part gets a new copy.",
        "为使各部分衔接，此部分取自 {seconds} 秒前获取的副本。去掉网址中的 part 可获取新副本。";
    changed_copy(seconds) =>
        "This part is from a newer copy, fetched {seconds} s ago. The page has changed, so parts read before then may not fit with it.",
        "此部分取自 {seconds} 秒前获取的较新副本。网页已有变化，此前读到的部分可能与它不衔接。";
    unknown_copy() =>
        "This part is from a newer copy, since no earlier one was kept. If the page has changed, parts read before may not fit with it.",
        "没有保留更早的副本，此部分取自新获取的副本。如果网页已有变化，此前读到的部分可能与它不衔接。";
}
