//! What the host shim says of things that only it can see.

use crate::base::message::shim_messages;

shim_messages! {
    "reader.failed"(why) => "the reader failed on this page: {why}", "阅读器处理此网页时出错：{why}";
    "reader.status"(status) => "the site answered with HTTP {status}", "网站返回了 HTTP {status}";
    "reader.timeout"(seconds) => "the page took over {seconds} s", "网页在 {seconds} 秒内没有加载完";
    "reader.network"(why) => "the page could not be loaded: {why}", "无法加载网页：{why}";
}
