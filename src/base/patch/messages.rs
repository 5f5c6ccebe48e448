//! Why a patch file is refused. Each follows the number of its line.

use crate::base::message::messages;

messages! { "patch";
    no_list() => "the file holds no list; an empty one is written `[]`", "文件中没有列表；空列表应写作 `[]`";
    not_a_list() => "the file must be a list of patch entries", "文件必须是补丁条目的列表";
    not_a_mapping() => "a patch entry must be a mapping", "补丁条目必须是映射";
    second_section() => "a second dsh-sextant section begins", "出现了第二个 dsh-sextant 区段";
    never_began() => "a dsh-sextant section ends that never began", "dsh-sextant 区段只有结束标记，没有开始标记";
    never_ends(marker) => "the dsh-sextant section has no closing `{marker}` line", "dsh-sextant 区段缺少结束行 `{marker}`";
    theirs_inside() => "an entry that is not ours is inside the dsh-sextant section", "dsh-sextant 区段内有不属于 Sextant 的条目";
    ours_outside() => "one of our rows is outside the dsh-sextant section", "Sextant 的配置行出现在 dsh-sextant 区段之外";
    cannot_write() => "our rows cannot be written here without changing what the file means", "在这里写入 Sextant 的配置行会改变文件的含义";
}
