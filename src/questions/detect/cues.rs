//! The phrases that the rules look for, in English and Chinese.

/// Phrases in lower case, between `|`. An English one matches whole words, unless it ends in `*`. One that starts
/// with `^` must open a clause.
pub struct Cues(&'static str);

impl Cues {
    pub fn any_in(&self, text: &str) -> bool {
        let is_word = |c: char| c.is_ascii_alphanumeric();
        self.0.split('|').any(|cue| {
            let phrase = cue.trim_start_matches('^').trim_end_matches('*');
            text.contains(phrase)
                && text.match_indices(phrase).any(|(at, _)| {
                    let (before, after) = (&text[..at], &text[at + phrase.len()..]);
                    let splits_word = phrase.starts_with(is_word) && before.ends_with(is_word)
                        || cue.ends_with(is_word) && after.starts_with(is_word);
                    !splits_word && (!cue.starts_with('^') || opens_clause(before))
                })
        })
    }
}

fn opens_clause(before: &str) -> bool {
    let before = before.trim_end();
    !before.ends_with(|c: char| c.is_alphanumeric() || c == '_')
        || ["and", "or", "so", "but", "just", "also", "then"].contains(&before.rsplit(' ').next().unwrap_or_default())
        || ["还", "也", "再", "先", "那", "另外", "所以"].iter().any(|word| before.ends_with(word))
}

/// In a question: it asks what the agent should do, or for something that the agent needs.
pub const DIRECT: Cues = Cues(
    "should i|shall i|shall we|may i|^can i|want me to|like me to|prefer me to|rather i|prefer i|prefer that i|\
    ok if i|okay if i|mind if i|ok to|okay to|ok with|okay with|alright|go ahead|^do you want|would you like|\
    would you prefer|do you prefer|would you rather|which do you|do you want|did you mean|do you mean|did you intend|\
    could you|^can you|^will you|are you sure|do you approve|works for you|work for you|your call|^proceed|\
    要我|需要我|让我|我是否|我可以|我能否|我要不要|我应该|我来|我先|我继续|我直接|帮你|帮您|你希望|您希望|你想|您想|你要|您要|\
    你倾向|您倾向|你更|您更|你打算|您打算|你选|您选|你指的|您指的|你说的|您说的|你的意思|请问|是否继续|是否需要|是否同意|是否允许|\
    可以吗|行吗|好吗|同意吗|继续吗|方便|能否提供|能提供|发我|给我|告诉我|确定要|确认要",
);

/// Asks with no question mark.
pub const REQUEST: Cues = Cues(
    "please confirm|please choose|please pick|please select|please provide|please share|please send|please paste|\
    please specify|please clarify|please tell me|please reply|please advise|please approve|please decide|\
    let me know which|let me know whether|let me know what|let me know how you|let me know where|let me know the|\
    let me know your|^tell me which|^tell me whether|^tell me what|^tell me the|^tell me where|^tell me how|\
    ^pick one|^choose one|^reply with|^confirm and i|i need you to confirm|i need you to choose|i need you to decide|\
    i need to know|i need your|i'll need your|waiting for your|awaiting your|^send me|^paste the|\
    请确认|请你确认|请您确认|请选择|请你选|请您选|请选一|请提供|请你提供|请您提供|请告诉我|请告知|请回复|请指定|请说明|请补充|请决定|\
    请你决定|请把|麻烦提供|麻烦确认|麻烦告诉|麻烦把|麻烦你|麻烦您|需要你确认|需要您确认|需要你决定|需要你提供|需要您提供|需要你选|等你确认|\
    等待你的|等您确认|^告诉我|你来定|你定一下|你拍板",
);

/// Makes a [`REQUEST`] an instruction for the user to carry out alone.
pub const INSTRUCTION: Cues = Cues(
    "when prompted|in the dialog|from the menu|from the dropdown|in the settings|before running|before you|make sure|\
    弹出|菜单|下拉|界面|对话框|运行前|安装前|使用前|部署前|之前请|前请|已安装|已经安装|添加到|加到|放到|复制到|替换|改成|改为",
);

/// Makes a [`REQUEST`] an offer that needs no reply.
pub const CONDITION: Cues = Cues(
    "^if|in case|should you|anytime|any time|feel free|whenever|如果|如有|如需|若|要是|假如|万一|随时|的话|仍然|还有问题|遇到|有问题|有需要",
);

/// A closing courtesy.
pub const COURTESY: Cues = Cues(
    "anything else|something else i can|what else can|any other question*|any question*|any more question*|\
    any further|further question*|further help|further assistance|more help|can i help|may i help|can i do for you|\
    can i assist|i help you with|make sense|makes sense|that help|this help|that helpful|this helpful|answer your question|\
    clear things up|clear it up|that clear|like to know more|like to learn more|like to work on|like to do next|\
    like to do today|on your mind|how are you|how's it going|what you think|your thoughts|how it goes|more detail*|\
    elaborate|dive deeper|go deeper|explain any*|\
    还有什么|还有其他|还有其它|还有别的|还有问题|还有疑问|还需要什么|还需要其他|还需要别的|其他问题|其他需要|其它问题|别的问题|什么问题吗|\
    什么疑问|可以帮|能帮到|能帮你|能帮您|有帮助|清楚了吗|明白了吗|理解了吗|懂了吗|解答了|回答了你|想了解更多|进一步了解|进一步解释|详细解释|\
    展开讲|展开说|想聊|今天想|你的想法",
);

/// A question that wants no answer.
pub const RHETORICAL: Cues = Cues(
    "ever wonder*|you might wonder|you may wonder|might be wondering|may be wondering|you might ask|you may ask|\
    ask yourself|who doesn't|who wouldn't|who knew|who knows|who needs|who wants|who would|isn't it|isn't that|\
    wouldn't it be|what could|why not|why bother|why would|guess what|^after all|^pretty|^neat|^cool|^simple|^easy|\
    huh|did you know|can you believe|can you imagine|the question is|question becomes|question was|you asked|\
    难道|何必|何不|何乐|岂不|岂能|不是吗|谁不|谁能想到|谁知道|谁又|怎么能|怎能|怎么可能|哪有|又有什么|有何不可|你可能会|你也许会|你或许会|\
    有人会问|想过|试想|不妨|问问自己|你知道吗|是不是很|是不是挺|毕竟|你问|您问|问题来了|问题在于|又何|不就|不正是",
);

/// Addresses the user, or the work in hand.
pub const PERSONAL: Cues = Cues("you|your|yours|we|our|i|me|你|您|我|咱");

/// Opens an explanation, which the writer goes on to give.
pub const EXPLAINING: Cues =
    Cues("^why|^how does|^how do|^how come|^what does|^so what|为什么|为何|什么是|怎么回事|意味着");

/// Replies to the question before it.
pub const REPLY: Cues = Cues(
    "^because|^yes|^no|^nope|^not really|^not quite|^probably|^it depends|^the answer|^short answer|^well|^simple|\
    ^turns out|^it turns out|^you can|^then|^use|^a:|^absolutely|^of course|^sure|\
    ^因为|^答案|^原因|^其实|^是的|^不是|^不会|^不用|^不需要|^不能|^不一定|^当然|^可以，|^可以。|^很简单|^答：|^那就|^这是因为|^取决于|^只需|^只要",
);

/// What a writer says while waiting for an answer.
pub const WAITING: Cues = Cues(
    "i|i'll|i'd|i'm|me|my|once you|if so|if not|if yes|either|otherwise|default*|recommend*|e.g.|for example|\
    depend*|affect*|determine*|undone|irreversible|note|我|确认|回复|建议|推荐|默认|否则|如果|例如|比如|决定|影响|注意|不可|无法",
);

/// Introduces questions for the user.
pub const INTRO: Cues = Cues(
    "before i|i need|i'd need|i'll need|need to know|need from you|need your|clarif*|confirm*|few questions|\
    two questions|three questions|couple of questions|couple questions|quick question*|open question*|some questions|\
    questions for you|one question|few things|couple of things|two things|decision*|decide|your input|your call|tell me|\
    let me know|help me|could you|can you|to proceed|to continue|\
    确认|告诉我|请提供|请补充|请回答|想了解|需要了解|先了解|想问|请教|需要你|需要您|需要知道|澄清|待定|决定|拍板|几个问题|两个问题|三个问题|开始之前|动手",
);

/// Introduces text that the agent wrote for another reader, or questions as subject matter.
pub const CONTENT: Cues = Cues(
    "draft|translat*|email|e-mail|letter|template|poem|story|dialogue|slogan*|tagline*|headline*|titles|subject line*|\
    rewrit*|rewrote|revised|polished|in english|in french|in spanish|in german|in chinese|interview*|survey|\
    questionnaire|quiz|faq*|checklist|exercises|practice|flashcard*|icebreaker*|ask yourself|ask them|to ask|\
    could ask|might ask|reflect*|to consider|example*|sample*|prompts|test cases|test queries|\
    草稿|翻译|译文|译成|邮件|模板|文案|诗|故事|对话|台词|标题|润色|改写|话术|面试|问卷|测验|常见问题|清单|自查|自检|练习|思考题|问自己|问问|\
    可以问|复盘|反思|示例|例句|样例|测试用例",
);

/// Asks for a choice.
pub const CHOICE: Cues = Cues(
    "which|choose|pick|select|prefer*|option*|approach|how should|how would you like|how do you want|what should|\
    what would you like|what do you want|where should|should i:|like me to:|want me to:|want to:|like to:|rather|\
    哪|选|倾向|方案|怎么处理|如何处理|怎么做|还是|希望我|要我：",
);

/// Asks for a choice among what came before.
pub const REFERS_BACK: Cues = Cues(
    "^which|which one*|which of|which option*|which approach|which way|which do|which would|pick one|choose one|\
    your pick|preference|prefer|how would you like|how do you want|how should i proceed|\
    哪个|哪种|哪一|哪些|哪条|哪几|哪套|哪项|怎么选|请选|选一|倾向",
);

/// Introduces alternatives, as against a list of what was done.
pub const ALTERNATIVES: Cues = Cues(
    "option*|ways|approach*|alternative*|choice*|candidate*|either|could|can|possib*|paths|routes|found|available|\
    there are|方案|选项|种|可选|选择|候选|办法|思路|可以|找到|发现|有",
);

/// Names one alternative.
pub const OPTION_TITLE: Cues = Cues("^option|^approach|^plan|^方案|^选项|^方式");

pub const SEVERAL: Cues = Cues("all that apply|one or more|which ones|any of|several|multiple|多选|哪些|哪几|多个");

/// The agent offers to act, which only the user can be meant to answer.
pub const OFFER: Cues = Cues(
    "should i|shall i|want me to|like me to|prefer me to|do you want|would you like|would you prefer|do you prefer|\
    要我|需要我|希望我|我是否|我继续|帮你|帮您|是否继续|你希望|您希望|你倾向|您倾向",
);

/// A question that a list will finish.
pub const OPENS_LIST: Cues = Cues(
    "^should i|^shall i|^would you|^do you want|^which|^could you|^can you|^how would you|^how should|你希望|您希望|你想|您想|你要|您要",
);

/// Opens a line of a FAQ or a transcript.
pub const LABELLED: Cues = Cues("^q:|^q：|^问：|^user:|^用户：|^customer:|^客户：|^subject:");

/// Opens a letter.
pub const GREETING: Cues = Cues("^dear|^subject:|^尊敬的|^亲爱的|^主题：");

/// In an introduction: the questions are for the user to put to someone else, or to themselves.
pub const FOR_OTHERS: Cues = Cues(
    "ask yourself|to ask|could ask|might ask|can ask|interview*|survey|quiz|checklist|faq*|to consider|help you decide|\
    draft|面试|问卷|清单|自查|问自己|问问|可以问|常见问题|思考|草稿",
);

/// Follows questions whose answers the writer waits for.
pub const ONCE_ANSWERED: Cues = Cues(
    "once you|once i|with that|with those|with these|let me know|your answers|确认后|告诉我|回复后|回答后|有了这些|确定后",
);
