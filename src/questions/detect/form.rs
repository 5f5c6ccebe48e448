//! What a sentence does, as far as its own form says.

use super::phrases::Phrases;
use crate::base::text::is_han;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Form {
    Statement,
    /// Offers more of anything, or asks whether an explanation has landed, and names nothing in particular. Or small talk.
    Courtesy,
    Rhetorical,
    /// Has the form of a question, and no more.
    Question,
    /// Asks the user to do or to allow something.
    Direct,
    /// Asks what the agent should do, which only the user can be meant to answer.
    Proposal,
    /// Asks for something with no question mark.
    Request,
}

pub static FIRST_PERSON: Phrases = Phrases::new("i|me|my|我");
pub static SECOND_PERSON: Phrases = Phrases::new("you|your|yours|你|您");

/// The agent is the one to act, and the user the one to decide.
pub static PROPOSING: Phrases = Phrases::new(
    "should i|shall i|me to|you want|would you like|you prefer|\
    要我|希望我|我是否|我继续|帮你|帮您|是否继续|你希望|您希望|你倾向|您倾向",
);

pub static ADDRESSING: Phrases = Phrases::new(
    "may i|^can i|if i|shall we|ok|okay|could you|^can you|^will you|you rather|you mean|are you sure|^proceed|\
    我可以|我先|我来|你想|您想|你要|您要|你更|你指的|你说的|请问|要把|要不要|是否需要|可以吗|行吗|好吗|继续吗|给我|发我",
);

/// Asks for a decision or a fact, where a writer who asks for effect would ask how or why.
pub static DECIDING: Phrases =
    Phrases::new("^which|^should|^is that|^is this|^was that|or|inten*|哪个|哪种|哪一|还是|要不要|是否");

/// `sentence` is in lower case, with what is quoted or code replaced by `_`.
pub fn form(sentence: &str) -> Form {
    let words = sentence.trim_end_matches(|c: char| !c.is_alphanumeric() && c != '_');
    let asks = is_question(sentence, words);
    match asks {
        false if !is_request(sentence) => Form::Statement,
        _ if is_courtesy(words) => Form::Courtesy,
        false => Form::Request,
        true if PROPOSING.any_in(words) => Form::Proposal,
        true if is_rhetorical(words) => Form::Rhetorical,
        true if ADDRESSING.any_in(words) => Form::Direct,
        true => Form::Question,
    }
}

fn is_question(sentence: &str, words: &str) -> bool {
    static OPENS_LIST: Phrases =
        Phrases::new("^should i|^shall i|^would you|^do you|^which|^could you|^can you|^how|你希望|您希望|你想|你要");
    // A mark within a closing bracket belongs to an aside: "The name is `usr` (a typo?)".
    let is_aside = sentence.trim_end_matches(['.', '。']).ends_with([')', '）']) && !sentence.starts_with(['(', '（']);
    let is_marked = sentence[words.len()..].contains(['?', '？']) && !is_aside;
    // Chinese can ask by its words alone.
    let is_unmarked =
        words.ends_with('吗') || words.starts_with("要不要") || words.ends_with('呢') && DECIDING.any_in(words);
    is_marked || is_unmarked || (sentence.ends_with([':', '：']) && OPENS_LIST.any_in(sentence))
}

/// An imperative that asks the user to give the agent something, or a statement that the agent needs it.
fn is_request(sentence: &str) -> bool {
    static POLITE: Phrases = Phrases::new("please|请");
    static GIVING: Phrases = Phrases::new(
        "confirm|choose|pick|select|provide|share|send|paste|specify|clarify|tell me|reply|advise|approve|decide|\
        确认|选|提供|告|回复|指|说|补充|决定|发|把",
    );
    static TO_THE_AGENT: Phrases = Phrases::new(
        "^tell me|^send me|let me know|^pick|^choose one|^reply|and confirm|^麻烦|^告诉我|后告诉我|确认后我|你说一下|发给我",
    );
    static NEEDING: Phrases = Phrases::new(
        "i need you|i need to know|need your|for your approval|^reply _*|^type yes|^type confirm|\
        需要知道|回复_|需要你确认|需要您确认|需要你决定|需要你提供|等你确认",
    );
    // The user is to do it somewhere else, or only in some case.
    static ELSEWHERE: Phrases =
        Phrases::new("when the|when prompted|press|click|screen|before you|点击|页|时，|弹出|下拉|前请|加到|替换");
    static CONDITIONAL: Phrases = Phrases::new("if|^should|^when|in case|feel free|如|若|要是|万一|随时|的话|有问题");

    let asks_to_give = POLITE.split(sentence).any(|(_, rest)| GIVING.opens(rest.trim_start_matches([' ', '你', '您'])));
    let is_imperative = asks_to_give || TO_THE_AGENT.any_in(sentence);
    NEEDING.any_in(sentence) || (is_imperative && !ELSEWHERE.any_in(sentence) && !CONDITIONAL.any_in(sentence))
}

/// Leaves open what is offered.
pub static INDEFINITE: Phrases = Phrases::new(
    "any*|something|else|more|further|deeper|elaborate|on today|do today|i help|i assist|do for you|on your mind|\
    还有|有什么|点什么|些什么|其他|其它|别的|更多|进一步|详细|展开",
);

/// One word that names a thing or an action makes a real question of any courtesy: "Want more details?" is one, and
/// "Should I add more details to the error message?" is not.
fn is_courtesy(sentence: &str) -> bool {
    static RECEPTION: Phrases = Phrases::new(
        "sense|clear*|help|helpful|you understand|your question|you think|it goes|so far|\
        清楚|明白|能理解|懂|有帮助|解答|跟上",
    );
    // "Could you tell me more?" asks for what a courtesy offers.
    static OF_THE_USER: Phrases = Phrases::new("can you|could you|tell me more|^能|^你能|^您能|^可以");
    static SMALL_TALK: Phrases = Phrases::new(
        "^how about you|^what about you|^how about yourself|^and you|^how are you|^how are you doing|^how are you today|\
        ^how are things|^how's it going|^how's your day|^how's your day going|^what's up|^你呢|^您呢|^你好吗|^最近怎么样",
    );
    // "What should I do next?" is an agent that is stuck.
    static WISH: Phrases = Phrases::new("what would you like|what do you want|what's next|做什么|做点什么|做些什么");
    static ONWARDS: Phrases = Phrases::new("next|now|接下来|下一步");
    if SMALL_TALK.split(last_clause(sentence).trim_start()).any(|around| around == ("", "")) {
        return true;
    }
    let asked = without_topic(asking_part(sentence));
    let is_open = INDEFINITE.any_in(asked) || (WISH.any_in(asked) && ONWARDS.any_in(asked));
    let offers_more = is_open && !OF_THE_USER.any_in(asked);
    let checks_reception = RECEPTION.any_in(asked) && !PROPOSING.any_in(asked) && !ADDRESSING.any_in(asked);
    (offers_more || checks_reception) && names_nothing(asked)
}

/// What comes before the last comma only leads up to the question, unless the sentence offers alternatives.
fn asking_part(sentence: &str) -> &str {
    static ALTERNATIVE: Phrases = Phrases::new("or|还是|或者");
    if ALTERNATIVE.any_in(sentence) { sentence } else { last_clause(sentence) }
}

fn last_clause(sentence: &str) -> &str {
    sentence.rsplit([',', '，', ';', '；']).next().unwrap_or(sentence)
}

/// "Any questions about flexbox?" asks no more than "Any questions?".
fn without_topic(clause: &str) -> &str {
    let english = clause.split_once(" about ").filter(|(_, topic)| !topic.contains(" or ")).map(|(head, _)| head);
    let chinese = clause.find("还有").filter(|_| clause.starts_with(['关', '对'])).map(|at| &clause[at..]);
    english.or(chinese).unwrap_or(clause)
}

/// Whether it has only the words of grammar, and those for talking and helping.
fn names_nothing(clause: &str) -> bool {
    const WORDS: &str = "a about all an and any anything are at be can could d did do does else for from have how i in into is \
        it ll m may me might more now of on or other re s shall should so something that the there these things this to \
        up us was we what which will with would you your \
        answer ask assist assistance change clarify clear clearer cover deeper detail details discuss dive elaborate \
        explain explore far further go goes help helpful know learn let like make mind need needed over part parts \
        question questions sense talk tell think today unclear understand want work working \
        again check first look next particular specific start tackle take";
    const CHARACTERS: &str = "请你您我们咱还有没需要想其他它别的更多今天什么啥哪些里点一下这那个样到对为在是否不吗呢呀啊吧嘛了得地方面\
        可以能再现让给问题疑事情内容东西部分帮助忙协效劳做干聊解知道说讲释答详细节展开进步清楚明白懂跟上处理修改求接来";
    let is_empty_word = |word: &str| word.is_empty() || WORDS.split(' ').any(|known| known == word);
    clause.split(|c: char| !c.is_ascii_alphanumeric() && c != '_').all(is_empty_word)
        && clause.chars().filter(|&c| is_han(c)).all(|c| CHARACTERS.contains(c))
}

fn is_rhetorical(sentence: &str) -> bool {
    // These expect agreement, or that nobody and nothing is the answer.
    static LOADED: Phrases = Phrases::new(
        "who would*|who doesn't|who knew|who knows|who cares|why not|why bother|why would|not to like|^after all|\
        ^pretty|^not bad|eh|huh|\
        难道|何必|何不|何乐|岂|不是吗|不就|怎么可能|谁能想|谁能料|谁不|谁知道|居然|竟然|是不是很|敢信",
    );
    // With these the writer puts the question in the reader's mouth.
    static FRAMED: Phrases = Phrases::new(
        "wonder*|you might ask|you may ask|ask yourself|^ever|^imagine|did you know|the question is|you asked|\
        可能会问|也许会问|有人会问|想过|试想|问问自己|问题来了|你问",
    );
    static NEGATIVE: Phrases = Phrases::new("isn't|aren't|doesn't|wouldn't");
    // With 吧 a writer seeks agreement on a fact, or only applause.
    static FACT: Phrases = Phrases::new("你|您|我|对|是|没|可以|行|了吧|的吧");
    LOADED.any_in(sentence)
        || FRAMED.split(sentence).any(|(before, _)| !FIRST_PERSON.any_in(before))
        || (NEGATIVE.opens(sentence) && !SECOND_PERSON.any_in(sentence))
        || (sentence.ends_with('吧') && !FACT.any_in(last_clause(sentence)))
}
