//! What the host shim says of things that only it can see.

use crate::base::message::shim_messages;

shim_messages! {
    "reader.failed"(why) => "the reader failed on this page: {why}", "阅读器处理此网页时出错：{why}";
    "reader.slow"(seconds) => "reading this page took over {seconds} s", "处理此网页超过了 {seconds} 秒";
    "reader.no_upload"() => "the file is no longer here; choose it again", "文件已不在，请重新选择";
    "reader.large_upload"(limit) => "the file is over the limit of {limit} MB", "文件超过 {limit} MB 的上限";
    "reader.closed"() => "the reader was stopped", "阅读器已停止";
}
