//! The phrases that the rules look for, in English and Chinese.

use super::phrases::Cues;

/// In a question: it asks what the agent should do, or for something that the agent needs.
pub static DIRECT: Cues = Cues::new(
    "should i|shall i|shall we|may i|^can i|want me to|like me to|prefer me to|rather i|prefer i|prefer that i|\
    ok if i|okay if i|mind if i|ok to|okay to|ok with|okay with|alright|go ahead|^do you want|would you like|\
    would you prefer|do you prefer|would you rather|which do you|do you want|did you mean|do you mean|\
    did you intend|could you|^can you|^will you|are you sure|do you approve|works for you|work for you|your call|\
    ^proceed|\
    要我|需要我|让我|我是否|我可以|我能否|我要不要|我应该|我来|我先|我继续|我直接|帮你|帮您|你希望|您希望|你想|要把|\
    您想|你要|您要|你倾向|您倾向|你更|您更|你打算|您打算|你选|您选|你指的|您指的|你说的|您说的|你的意思|请问|\
    是否继续|是否需要|是否同意|是否允许|可以吗|行吗|好吗|同意吗|继续吗|方便|能否提供|能提供|发我|给我|告诉我|确定要|\
    确认要|顺便",
);

/// Asks with no question mark.
pub static REQUEST: Cues = Cues::new(
    "please confirm|and confirm|please choose|please pick|please select|please provide|please share|please send|\
    please paste|please specify|please clarify|please tell me|please reply|please advise|please approve|\
    please decide|let me know once|let me know which|let me know whether|let me know what|let me know how you|\
    let me know where|let me know the|let me know your|^tell me which|^tell me whether|^tell me what|^tell me the|\
    ^tell me where|^tell me how|^pick one|^choose one|^reply with|^confirm and i|let me know and|let me know so|\
    ^send me|^paste the|\
    请确认|请指示|后告诉我|确认后我|请你确认|请您确认|请选择|请你选|请您选|请选一|请提供|请你提供|请您提供|请告诉我|\
    请告知|请回复|请指定|请说明|请补充|请决定|请你决定|请把|你说一下|请发|^麻烦|^告诉我|你来定|你定一下|你拍板",
);

/// Makes a [`REQUEST`] an instruction for the user to carry out alone.
pub static INSTRUCTION: Cues = Cues::new(
    "when prompted|when the|press|click|tap|screen|in the dialog|from the menu|from the dropdown|in the settings|\
    before running|before you|make sure|\
    点击|点按|页面|时，|弹出|菜单|下拉|界面|对话框|运行前|安装前|使用前|部署前|之前请|前请|已安装|已经安装|添加到|\
    加到|放到|复制到|替换|改成|改为",
);

/// Makes a [`REQUEST`] an offer that needs no reply.
pub static CONDITION: Cues = Cues::new(
    "^if|^should|^when|in case|should you|anytime|any time|feel free|whenever|\
    如果|如有|如需|若|要是|假如|万一|随时|的话|仍然|还有问题|遇到|有问题|有需要",
);

/// A closing courtesy.
pub static COURTESY: Cues = Cues::new(
    "anything else|anything unclear|anything i can|any other part*|something else i can|what else can|\
    any other question*|any question*|any more question*|any further|further question*|further help|\
    further assistance|more help|can i help|how's your|how is your|how was your|how have you been|what's up|\
    how's everything|how are things|follow so far|with me so far|i be of|what brings you|need help|need anything|\
    need more|shall we work on|shall we do today|may i help|can i do for you|can i assist|i help you with|that help|\
    this help|that helpful|this helpful|answer your question|like to know more|like to learn more|like to work on|\
    like to do next|like to do today|on your mind|how are you|how's it going|what you think|your thoughts|\
    how it goes|more detail*|elaborate|dive deeper|go deeper|explain any*|\
    还有什么|过得怎么样|过得如何|最近怎么样|最近好吗|你好吗|有什么需要|有什么想|有什么要|需要什么帮|需要帮|其他内容|\
    别的想|更多细节|还有哪里|还有哪些想|还有需要|还有想|还有不|还有其他|还有其它|还有别的|还有问题|还有疑问|\
    还需要什么|还需要其他|还需要别的|别的吗|其他的吗|还需要我做|其他问题|其他需要|其它问题|别的问题|什么问题吗|\
    什么疑问|可以帮|能帮到|能帮你|能帮您|有帮助|解答了|回答了你|想了解更多|进一步了解|进一步解释|详细解释|展开讲|\
    展开说|想聊|今天想|你的想法",
);

/// A question that wants no answer.
pub static RHETORICAL: Cues = Cues::new(
    "ever wonder*|you might wonder|you may wonder|might be wondering|may be wondering|you might ask|you may ask|\
    ask yourself|who doesn't|who wouldn't|who knew|who knows|who needs|who wants|who would|isn't it|isn't that|\
    wouldn't it be|what could|why not|why bother|why would|guess what|^after all|^pretty|^neat|^cool|^simple|^easy|\
    huh|not to like|not to love|need i say|how hard can|how cool|how about that|eh|^not bad|^nice|^isn't|^aren't|\
    ^doesn't|^don't we|^what more|^who can|^who has|^who cares|wondered|^remember|^imagine|^sounds familiar|\
    ^sound familiar|^surprised|^see the|^notice|did you know|can you believe|can you imagine|the question is|\
    question becomes|question was|you asked|^should you|^so what does|^so why|^so how|mean for|^how can you|\
    ^how do you know|^how do i|^how can i tell|\
    意味着|有什么影响|怎么知道|如何判断|怎么判断|难道|^谁能|^谁不|^谁又|^谁还|^谁敢|^谁会想|^谁说|居然|竟然|气不气|\
    巧不巧|怪不怪|惊不惊|意不意外|何必|何不|何乐|岂不|岂能|不是吗|谁知道|怎么能|怎能|怎么可能|哪有|又有什么|\
    有何不可|你可能会|你也许会|你或许会|有人会问|想过|试想|不妨|问问自己|你知道吗|是不是很|是不是挺|毕竟|你问|您问|\
    问题来了|问题在于|又何|不就|这不是|那不是|不也|不都|不正是|又有谁|何尝|凭什么|又能|有什么比|怎么会|心想|不禁|\
    还记得|想象一下|还在为|猜怎么着|发现了吗",
);

/// Addresses the user, or the work in hand.
pub static PERSONAL: Cues = Cues::new("you|your|yours|we|our|i|me|你|您|我|咱");

/// Opens an explanation, which the writer goes on to give.
pub static EXPLAINING: Cues = Cues::new(
    "^why|^how does|^how do|^how come|better|best|\
    为什么|为何|更好|什么是|怎么回事",
);

/// Replies to the question before it.
pub static REPLY: Cues = Cues::new(
    "^because|^yes|^no,|^no.|^nope|^probably|^it depends|^the answer|^short answer|^well,|^simple|^turns out|\
    ^it turns out|^a:|^absolutely|^of course|^mostly|^usually|^hardly|^sure|^not|^almost|^rarely|^sometimes|\
    ^only if|^in short|^in practice|^let me check|^let me look|^let's|\
    ^能，|^会，|^有，|^基本|^完全|^我来看|^让我|^简单说|^因为|^答案|^原因|^其实|^是的|^不是|^不会|^不用|^不需要|\
    ^不能|^不一定|^未必|^当然|^可以，|^可以。|^很简单|^答：|^这是因为|取决于",
);

/// What a writer says while waiting for an answer.
pub static WAITING: Cues = Cues::new(
    "i'll|i will|i'd|i would|i can|i could|how i|i need|i want|i won't|i haven't|i couldn't|i can't|i don't|i only|\
    i'm not|i see|i suggest|i lean|i assume*|let me know|tell me|once you|once i|if so|if not|if yes|either|\
    otherwise|default to|recommend*|e.g.|for example|for instance|affect*|determine*|undone|irreversible|\
    all that apply|reply|\
    我再|我就|我会|我来|我好|我才|我先|我等|我可以|我需要|我没|我不|我倾向|告诉我|确认|回复|建议|推荐|默认用|默认按|\
    的话|否则|如果是|如果不|例如|比如|决定|这会影响|影响到|关系到|不可恢复|无法恢复|多选",
);

/// Introduces questions for the user.
pub static INTRO: Cues = Cues::new(
    "before i|^questions|i need|i'd need|i'll need|need to know|need from you|need your|clarif*|confirm*|\
    few questions|two questions|three questions|couple of questions|couple questions|quick question*|open question*|\
    some questions|questions for you|one question|few things|couple of things|two things|decision*|decide|\
    your input|your call|tell me|let me know|help me|could you|can you|unclear|not sure|unsure|about you|^to|\
    ^in order to|^so i can|^so that i|\
    疑问|还需要|还缺|不太清楚|不清楚|不确定|拿不准|你的情况|您的情况|为了|确认|告诉我|请提供|请补充|请回答|想了解|\
    需要了解|先了解|想问|请教|需要你|需要您|需要知道|澄清|待定|决定|拍板|几个问题|两个问题|三个问题|开始之前|动手",
);

/// Introduces text that the agent wrote for another reader, or questions as subject matter.
pub static CONTENT: Cues = Cues::new(
    "draft|translat*|email|e-mail|letter|template|poem|story|dialogue|slogan*|tagline*|headline*|titles|\
    subject line*|rewrit*|rewrote|revised|polished|in english|in french|in spanish|in german|in chinese|interview*|\
    survey|questionnaire|quiz|faq*|checklist|exercises|practice|flashcard*|icebreaker*|ask yourself|ask them|to ask|\
    could ask|might ask|reflect*|to consider|example*|sample*|prompts|test cases|test queries|\
    草稿|翻译|译文|译成|邮件|模板|文案|诗|故事|对话|台词|标题|润色|改写|话术|面试|问卷|测验|常见问题|清单|自查|自检|\
    练习|思考题|问自己|问问|可以问|复盘|反思|示例|例句|样例|测试用例",
);

/// Asks for a choice.
pub static CHOICE: Cues = Cues::new(
    "which|choose|pick|select|prefer*|option*|approach|how should|how would you like|how do you want|what should|\
    what would you like|what do you want|where should|should i:|like me to:|want me to:|want to:|like to:|rather|\
    哪|选|想要|倾向|方案|怎么处理|如何处理|怎么做|还是|希望我|要我：",
);

/// Asks for a choice among what came before.
pub static REFERS_BACK: Cues = Cues::new(
    "^which|which one*|which of|which option*|which approach|which way|which do|which would|pick one|choose one|\
    your pick|preference|prefer|how would you like|how do you want|how should i proceed|\
    哪个|哪种|哪一|哪些|哪条|哪几|哪套|哪项|怎么选|请选|选一|倾向",
);

/// Introduces alternatives, as against a list of what was done.
pub static ALTERNATIVES: Cues = Cues::new(
    "option*|ways|approach*|alternative*|choice*|candidate*|either|could|can|possib*|paths|routes|found|available|\
    there are|\
    方案|选项|种|可选|选择|候选|办法|思路|可以|找到|发现|有",
);

/// Names one alternative.
pub static OPTION_TITLE: Cues = Cues::new("^option|^approach|^plan|^方案|^选项|^方式");

pub static SEVERAL: Cues = Cues::new(
    "all that apply|one or more|which ones|any of|several|multiple|\
    多选|哪些|哪几|多个",
);

/// The agent offers to act, which only the user can be meant to answer.
pub static OFFER: Cues = Cues::new(
    "should i|shall i|want me to|like me to|prefer me to|do you want|would you like|would you prefer|do you prefer|\
    要我|需要我|希望我|我是否|我继续|帮你|帮您|是否继续|你希望|您希望|你倾向|您倾向",
);

/// A question that a list will finish.
pub static OPENS_LIST: Cues = Cues::new(
    "^should i|^shall i|^would you|^do you want|^which|^could you|^can you|^how would you|^how should|\
    你希望|您希望|你想|您想|你要|您要",
);

/// Opens a letter.
pub static GREETING: Cues = Cues::new("^dear|^hi|^hello|^hey|^subject:|^尊敬的|^亲爱的|^各位|^主题：|您好|你好");

/// In an introduction: the questions are for the user to put to someone else, or to themselves.
pub static FOR_OTHERS: Cues = Cues::new(
    "ask yourself|to ask|^questions to|^questions for the|^questions worth|could ask|might ask|can ask|interview*|\
    survey|quiz|checklist|faq*|to consider|help you decide|decision tree|draft|\
    值得|的几个问题|面试|问卷|清单|自查|问自己|问问|可以问|常见问题|思考|草稿",
);

/// Follows questions whose answers the writer waits for.
pub static ONCE_ANSWERED: Cues = Cues::new(
    "once you|once i|with that|with those|with these|let me know|your answers|i'll wait|\
    等你|等您|答复|确认后|告诉我|回复后|回答后|有了这些|确定后",
);

/// Follows a question that only sets up a tip: "Need more speed? Try this."
pub static ADVICE: Cues = Cues::new(
    "^you can|^then you|^use|^try|^run|^add|^set|^pass|^see|^check|^here's|^here is|^let's|^that's|\
    ^那就|^只需|^只要|^试试|^可以用|^用|^加|^看看|^下面|^我们来|^关键|即可|就行",
);

/// Asks for a decision or a fact, where a writer who asks for effect would ask how or why.
pub static DECIDING: Cues = Cues::new(
    "^which|^should|^is that|^is this|^was that|or|intentional|intended|\
    哪个|哪种|哪一|还是|要不要|是否",
);

/// The agent says that it cannot go on alone.
pub static NEED: Cues = Cues::new(
    "i need you to confirm|i need you to choose|i need you to decide|i need to know|i need your|i'll need your|\
    waiting for your|awaiting your|^reply _*|^reply yes|^type yes|^type confirm|\
    我需要知道|我还需要知道|请回复_|^回复_|需要你确认|需要您确认|需要你决定|需要您决定|需要你提供|需要您提供|\
    需要你选|等你确认|等您确认|等待你的",
);

/// The offer is the agent's own, where it follows text written for someone else.
pub static ON_MY_PART: Cues = Cues::new("i|me|version|tone|shorter|longer|more|another|我|版|语气|再");

/// Before a colon: what follows is someone else's words.
pub static REPORTED: Cues = Cues::new(
    "^q:|^user:|^customer:|^subject:|asks|asked|asking|says|said|reads|shows|displays|prints|prompt*|means|wrote|\
    ^问：|^q：|^用户：|^客户：|提示|显示|写着|问道|他问|她问|说道|意思是",
);

/// Before a colon: the writer turns to the user.
pub static ASIDE: Cues = Cues::new(
    "we|your call|question|thing|check*|confirm*|clarif*|decision|decide|however|but|next|note|also|before|first|\
    finally|^two|^three|^a few|^a couple|^quick|^one|\
    ^两个|^几个|确认|核对|确定|请问|问一下|想问|一个问题|疑问|另外|不过|注意|下一步|最后|意见|决定",
);

pub static SECOND_PERSON: Cues = Cues::new("you|your|yours|你|您");

/// Follows a question with the reason that the writer cannot answer it.
pub static AMBIGUITY: Cues = Cues::new(
    "i|both|two|neither|the other|conflict*|disagree*|differ*|unclear|ambiguous|isn't|doesn't say|missing|currently|\
    我|两|对不上|不一致|不一样|冲突|没写|没有说|没找到|找不到|不清楚|目前|现在",
);

/// Gives away the solution of a quiz.
pub static SOLUTION: Cues = Cues::new("^answer:|^the answer|correct answer|^答案|正确答案|^解析");

/// With 吧, asks for agreement on a fact. Without one of these, it only asks for applause.
pub static AGREEMENT: Cues = Cues::new("你|您|我|对|是|没|可以|行|了吧|的吧");

/// Asks how something is to be done, so that a list under it cannot be the answer.
pub static PLANNING: Cues = Cues::new("should|shall|want|like|希望|想|按什么|通过什么|用什么|要什么|多久");

/// Near a [`REQUEST`]: the agent expects something back.
pub static EXPECTANT: Cues = Cues::new(
    "i|me|which|whether|here|proceed|continue|reply|one|\
    我|哪|是否|能否|还是|这里|继续|回复|告知",
);

/// Offers more of anything.
pub static OPEN_OFFER: Cues = Cues::new(
    "anything|something|else|more|other|further|help|assist*|today|questions|\
    还有|还需要|还想|其他|其它|别的|更多|今天|帮",
);

/// The words and characters that name nothing in particular.
pub const VAGUE_WORDS: &str = "a about add all an and answer any anything are ask assist assistance at be bring brings \
    can chat clarify could cover d did discuss do does doing else explain explore feeling for from further get go going \
    have help here how i in is it know let like ll look m may me might more need needed now of on or other question \
    questions re right s shall should so something start tackle talk tell that the there things this to today up us \
    want was we what will with work working would you your";
pub const VAGUE_HAN: &str = "请问你您我们咱还有没需要想其他它别的更多今天什么啥哪些里点事情题疑方面地内容东西帮助忙做干聊了解知道\
    说讲释可以能为是否吗呢呀啊吧嘛那在一下处理效劳协补充怎样如何过得";

/// Asks whether an explanation has landed, unless the writer speaks of their own understanding.
pub static UNDERSTANDING: Cues = Cues::new(
    "clearer|that clear|this clear|it clear|all clear|clear now|clear enough|clear things up|clear it up|sense|\
    understand|helpful|useful|\
    清楚|明白|理解|懂|清晰",
);

pub static FIRST_PERSON: Cues = Cues::new("i|me|my|我");

/// Greets, or waves thanks away. An [`OPEN_OFFER`] after it is a courtesy.
pub static PLEASANTRY: Cues = Cues::new(
    "^hi|^hello|^hey|good morning|good afternoon|good evening|welcome|my pleasure|no problem|happy to help|glad|\
    anytime|\
    你好|您好|嗨|哈喽|早上好|下午好|晚上好|见面|欢迎|客气|不用谢|应该的|很高兴",
);
