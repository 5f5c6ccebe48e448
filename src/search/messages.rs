//! What search says to people.

use crate::base::message::{Message, messages};

messages! { "search";
    // How an attempt ended.
    running() => "being asked", "请求中";
    answered() => "answered", "已返回";
    doubtful() => "its results may not match the query", "结果可能与搜索词不符";
    empty() => "no results", "没有结果";
    decoy() => "its results did not answer the query", "结果与搜索词无关";
    blocked() => "blocked as a robot", "被当作机器人拦截";
    unreadable() => "the reply could not be read", "响应无法解析";
    unreachable() => "unreachable", "无法连接";
    proxy_failed() => "stopped by the proxy", "未能通过代理";
    timed_out() => "timed out", "超时";
    rate_limited() => "rate limited", "被限流";
    out_of_quota() => "out of quota", "额度用尽";
    access_refused() => "access was refused", "访问被拒绝";
    request_refused() => "the request was refused", "请求被拒绝";
    service_failed() => "the service failed", "服务出错";
    overtaken() => "another engine answered first", "其他引擎先返回";
    cancelled() => "cancelled", "已取消";
    with_detail(cause, detail) => "{cause} ({detail})", "{cause}（{detail}）";
    tried_again_later(cause) => "{cause}; it is tried again in a few minutes", "{cause}；几分钟后会自动重试";
    check_network(cause) => "{cause}; check the network or proxy", "{cause}；请检查网络或代理";
    search_less(cause) => "{cause}; wait, or search less often", "{cause}；请稍候，或降低搜索频率";
    top_up(cause) => "{cause}; top up or activate the account, or switch the engine off", "{cause}；请充值或开通账户，或关闭此引擎";
    check_key(cause) => "{cause}; check the engine's key or address in Sextant's settings", "{cause}；请在 Sextant 设置中检查此引擎的密钥或地址";
    timed_out_after(time) => "timed out after {time}", "等待 {time}后超时";
    out_of_time(time) => "the search ran out of time after {time}", "搜索在 {time}后到达总时限";
    outrun(time) => "no answer after {time}, when another engine had one", "{time}仍未返回，而其他引擎已有结果";
    checked_in_background() => "checked in the background, in case it works again", "在后台检查它是否已恢复";
    all_removed(count) => "none of its {count} results passed the filters", "{count} 条结果都不符合筛选条件";
    broke_off(why) => "it broke off: {why}", "传输中断：{why}";
    too_large() => "it is over 5 MB", "超过 5 MB";
    too_many_large() => "too many very large replies at once", "同时收到的超大响应过多";
    redirect_with_key() => "it redirected, and a request with a key is never sent on", "它要求重定向，而带密钥的请求不会被转发";
    redirected_to(host) => "redirected to {host}", "被重定向到 {host}";

    // The answer.
    may_not_match() => "These results may not match the query; try other words.", "这些结果可能与搜索词不符，请换个说法再试。";
    dates_not_applied() => "The date filter was not applied by the search engine, so undated results may be outside the range.", "搜索引擎未应用日期筛选，没有日期的结果可能不在范围内。";
    sites_not_applied() => "The site filter was not applied by the search engine, only to its results, so pages may be missing.", "搜索引擎未应用站点筛选，只在返回的结果中做了筛选，可能有遗漏。";
    secret_left_out() => "Something that looked like a key or password was left out of the query.", "搜索词中疑似密钥或密码的内容已被去除。";
    nothing_found() => "No results found.", "没有找到结果。";
    removed_by_filters(count) => "The query's filters and the blocked sites removed {count}.", "筛选条件和屏蔽的网站排除了 {count}。";
    these_failed(engines) => "These engines failed: {engines}.", "以下引擎失败：{engines}。";
    all_failed(reasons) => "Every search engine failed:\n{reasons}", "所有搜索引擎都失败了：\n{reasons}";
    reason_of(engines, reason) => "- {engines}: {reason}", "- {engines}：{reason}";

    // Why a search is refused.
    switched_off() => "Sextant's search is switched off in its settings", "Sextant 的搜索已在设置中关闭";
    only_a_secret() => "the query holds nothing but a key or password, and was not sent", "搜索词中只有密钥或密码，因此没有发送";
    busy(count) => "{count} searches are under way already", "已有 {count} 个搜索在进行";
    no_engine() => "no search engine is enabled: switch one on in Sextant's settings, or set search.engines.bing.enabled to true (it needs no key)", "没有启用任何搜索引擎：请在 Sextant 设置中开启一个，或将 search.engines.bing.enabled 设为 true（无需密钥）";
    cannot_be_asked(engine, why) => "{engine} cannot be asked: {why}", "无法使用 {engine}：{why}";
    how_to_switch_on(id) => "it is switched off; set search.engines.{id}.enabled to true", "它已关闭；请将 search.engines.{id}.enabled 设为 true";
    how_to_end_bing_only() => "Bing only is on; set search.bingOnly to false", "已开启“仅用 Bing”；请将 search.bingOnly 设为 false";
    how_to_add_key(name) => "it has no key; save one in Sextant's settings or set {name}", "它没有密钥；请在 Sextant 设置中保存，或设置 {name}";
    how_to_mend_key() => "its key holds spaces or characters outside ASCII; enter it again", "它的密钥含有空格或非 ASCII 字符，请重新输入";
    how_to_add_address(id) => "it has no address; set search.engines.{id}.baseUrl", "它没有地址；请设置 search.engines.{id}.baseUrl";
    how_to_add_browser() => "no Chrome, Edge or Chromium was found; install one or set DSH_SEXTANT_CHROME", "未找到 Chrome、Edge 或 Chromium；请安装其一，或设置 DSH_SEXTANT_CHROME";

    // Settings and keys.
    result_count_range(most) => "the result count must be from 1 to {most}", "结果条数须在 1 到 {most} 之间";
    blend_range(most) => "from 1 to {most} services can be asked at once", "同时请求的服务数须在 1 到 {most} 之间";
    timeout_range() => "a timeout must be from 0.1 to 120 seconds (from 100 to 120000 in a file or the CLI)", "超时须在 0.1 到 120 秒之间（在文件和命令行中写作 100 到 120000）";
    gap_range() => "the gap must be at most 60000 milliseconds", "间隔不能超过 60000 毫秒";
    named_twice() => "the order names an engine twice", "顺序中有重复的引擎";
    too_many_entries(most) => "the list may have {most} entries at most", "列表最多 {most} 项";
    not_a_site(text) => "`{text}` is not a site; write it like example.com", "`{text}` 不是网站，请写成 example.com 的形式";
    not_an_address() => "this is not a web address; write it like https://search.example.org", "这不是网址，请写成 https://search.example.org 的形式";
    login_in_address() => "the address may hold no user name or password; SearXNG's login is saved as its key", "地址中不能有用户名或密码；SearXNG 的登录信息请作为密钥保存";
    not_a_key_name() => "this is the name of the key, such as BRAVE_API_KEY, and not the key itself", "这里应填密钥的名称（如 BRAVE_API_KEY），而不是密钥本身";
    takes_no_key(engine) => "{engine} takes no key", "{engine} 不需要密钥";
    takes_no_address(engine) => "{engine} has an address of its own", "{engine} 的地址是固定的";
    key_is_shared(name) => "it uses {name}, DSH's own key for the model, which is set in DSH's settings", "它使用 DSH 调用模型所用的 {name}，请在 DSH 的设置中填写或修改";
    key_is_not_stored(name) => "{name} comes from the environment; change or remove it there", "{name} 来自环境变量，请在那里修改或移除";
    malformed_key(most) => "a key is one word of ASCII letters, digits and punctuation, and up to {most} may be given with commas between them; paste it again", "密钥只能包含 ASCII 字母、数字和标点，最多 {most} 个，用逗号分隔；请重新粘贴";
    malformed_login() => "write the login as user:password", "登录信息请写成 用户名:密码 的形式";
    not_every_engine(engines) => "the order must name each of these once: {engines}", "顺序中须包含以下每个引擎各一次：{engines}";
    not_movable(engine) => "{engine} has no place in the order", "{engine} 不参与排序";

    // The state of an engine.
    is_off() => "Switched off", "已关闭";
    is_off_for_bing_only() => "Off while Bing only is on", "“仅用 Bing”开启期间不使用";
    key_offered() => "A key was found; switch on to use it and be billed", "已发现密钥，开启后才会使用并计费";
    needs_key() => "Needs a key", "需要密钥";
    key_is_malformed() => "The key is malformed; enter it again", "密钥格式有误，请重新输入";
    needs_address() => "Needs an address", "需要地址";
    needs_browser() => "No Chrome, Edge or Chromium was found", "未找到 Chrome、Edge 或 Chromium";
    not_asked_yet() => "Not asked yet", "尚未使用";
    only_for_its_site() => "Asked first, and only when site: names it", "仅在 site: 指定它时使用，且最先请求";
    answered_in(time) => "Answered in {time}", "{time}内返回";
    last_time(reason) => "Last time: {reason}", "上次：{reason}";
    asked_last_for(time) => "Asked last for the next {time}", "接下来 {time}内排在最后";
    checked_with_next_search() => "Checked again with the next search", "下次搜索时会再检查";
    with_key() => "with your key", "使用了你的密钥";
    without_key() => "without your key", "未使用你的密钥";
    no_key_used() => "without a key", "未使用密钥";
    billed_to(name) => "billed to the key in {name}", "使用 {name} 中的密钥并计费";
    sent_with(name) => "with the key in {name}, which costs nothing", "使用 {name} 中的密钥，不计费";
    logs_in_with(name) => "with the login in {name}", "使用 {name} 中的登录信息";
    price(dollars) => "${dollars} for 1,000 searches", "每千次搜索 {dollars} 美元";
    keys_refused(count) => "keys refused: {count}", "{count} 个密钥被拒绝";

    // The state of search.
    one_ready() => "1 engine ready", "1 个引擎就绪";
    ready(count) => "{count} engines ready", "{count} 个引擎就绪";
    none_ready() => "No engine is ready", "没有就绪的引擎";
    some_failing(ready, count) => "{ready}, {count} failing", "{ready}，{count} 个出错";
    seen_by_nobody() => "Sextant sends them to nobody.", "Sextant 不会把搜索词发送给任何服务。";
    seen_by(services) => "Sextant may send them to {services}.", "Sextant 可能把搜索词发送给：{services}。";
    own_seen_by(services) => "Searches from the panel and in Always mode may go to {services}.", "搜索面板和“始终”模式的搜索可能发送给：{services}。";
    seen_for_site(services) => "A query goes to {services} only when its site: names that site.", "只有用 site: 指定对应网站时，才会发送给 {services}。";
    seen_by_provider(provider) => "The agent's searches go to {provider}, not through Sextant.", "智能体的搜索会发送给 {provider}，不经过 Sextant。";
    provider_of_dsh() => "the provider that DSH picks", "DSH 自选的服务";

    // Doctor.
    search_is_off() => "Search is switched off.", "搜索已关闭。";
    chain_is(engines) => "The chain is {engines}.", "引擎顺序为 {engines}。";
    served_by(provider) => "web_search is served by {provider}.", "web_search 由 {provider} 提供。";
    switch_takeover_on() => "To use Sextant, switch on Default search in its settings.", "要使用 Sextant，请在其设置中开启“默认搜索”。";
    takeover_failed(tool) => "Sextant could not take over {tool}: this DSH does not send it to Sextant, so Sextant's engines, proxy and filters do not apply to it.", "Sextant 未能接管 {tool}：此版本的 DSH 没有把它交给 Sextant，因此 Sextant 的引擎、代理和过滤对它不起作用。";
    update_for_takeover() => "Update Sextant. Until then, choose a provider that you trust in DSH's settings.", "请更新 Sextant。在此之前，请在 DSH 的设置中选择一个你信任的提供方。";
    chain_is_empty() => "No engine is enabled.", "没有启用任何引擎。";
    switch_bing_on() => "Switch Bing on in the settings, or run `dsh-sextant config set search.engines.bing.enabled true`.", "请在设置中开启 Bing，或运行 `dsh-sextant config set search.engines.bing.enabled true`。";
    key_not_used(name, engine, setting) => "{name} was found and is not used; to be billed by {engine}, run `dsh-sextant config set {setting} true`.", "已发现 {name}，但未使用；如愿意由 {engine} 计费，请运行 `dsh-sextant config set {setting} true`。";
    free_key_not_used(name, engine, setting) => "{name} was found and is not used; to search {engine} under your account, with a higher limit, run `dsh-sextant config set {setting} true`.", "已发现 {name}，但未使用；如愿意以你的账号搜索 {engine} 并提高限额，请运行 `dsh-sextant config set {setting} true`。";
    on_but_left_out(engine) => "{engine} is switched on but left out.", "{engine} 已开启，但无法使用。";
    note_that(why) => "Note that {why}.", "原因：{why}。";
    at_the_back(engine, why) => "{engine} is at the back of the chain: {why}.", "{engine} 暂时排在最后：{why}。";
    recovers_by_itself() => "It is tried again by itself; its Test button asks it now.", "它会自动重试；点“测试”可立即请求。";
    browser_found(path) => "Found {path}.", "已找到 {path}。";
    browser_not_there(variable) => "{variable} does not name a file.", "{variable} 指向的文件不存在。";
    correct_or_unset() => "Correct or unset it.", "请更正或取消该变量。";
    no_browser() => "No Chrome, Edge or Chromium was found. Search works without one.", "未找到 Chrome、Edge 或 Chromium。没有浏览器也能搜索。";
    report_title(version, platform, query) => "Sextant {version} on {platform}, searching for \"{query}\"", "Sextant {version}（{platform}），搜索“{query}”";
    report_line(name, facts) => "{name}: {facts}", "{name}：{facts}";
    billed_not_tried() => "billed, so not tried", "会计费，未测试";
    own_address() => "at an address of the user's", "使用自定义地址";

    // Amounts.
    one_result() => "1 result", "1 条结果";
    several_results(count) => "{count} results", "{count} 条结果";
    milliseconds(count) => "{count} ms", "{count} 毫秒";
    seconds(count) => "{count} s", "{count} 秒";
    minutes(count) => "{count} min", "{count} 分钟";
}

pub fn results(count: usize) -> Message {
    if count == 1 { one_result() } else { several_results(count) }
}

pub fn duration(ms: u64) -> Message {
    match ms {
        0..1000 => milliseconds(ms),
        1000..100_000 => seconds((ms / 100) as f64 / 10.0),
        _ => minutes(ms.div_ceil(60_000)),
    }
}

/// `None` without any.
pub fn sentences(sentences: impl IntoIterator<Item = Option<Message>>) -> Option<Message> {
    sentences.into_iter().flatten().reduce(|before, next| Message::join([before, next], " ", ""))
}

/// Short statements on one line.
pub fn facts(facts: impl IntoIterator<Item = Option<Message>>) -> Message {
    Message::join(facts.into_iter().flatten(), " · ", " · ")
}
