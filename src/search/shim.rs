//! What the host shim says of things that only it can see.

use crate::base::message::shim_messages;

shim_messages! {
    "search.no_web_service"() => "this DSH has no web service", "此 DSH 没有联网服务";
    "search.was_cancelled"() => "the search was cancelled", "搜索已取消";
    "search.unloaded"() => "Sextant was unloaded during the search", "搜索期间 Sextant 被卸载";
    "takeover.failed"(tool) => "this DSH does not hand web_{tool} to Sextant", "此版本的 DSH 没有把 web_{tool} 交给 Sextant";
    "takeover.still_named"(why) =>
        "A patch of DSH names \"sextant\" in its \"web\" row. Delete that line: Sextant does not need it, and DSH fails on it once Sextant is removed. {why}",
        "DSH 的补丁文件在“web”一项中指定了“sextant”。请删除该行：Sextant 不需要它，而卸载 Sextant 后它会使 DSH 报错。{why}";
}
