//! Whether a sentence that is worded as a question stands where a writer waits for the answer.

use super::form::{ADDRESSING, DECIDING, FIRST_PERSON, INDEFINITE, PROPOSING, SECOND_PERSON};
use super::lines::{Kind, Line};
use super::options::{CHOICE, is_titled};
use super::phrases::Phrases;
use super::{Form, LONGEST_SENTENCE, Sentence, WINDOW};

const COLONS: [char; 2] = [':', '：'];

/// Greets, or waves thanks away.
static PLEASANTRY: Phrases = Phrases::new(
    "^hi|^hello|^hey|^good morning|welcome|my pleasure|no problem|anytime|\
    你好|您好|嗨|早上好|见面|客气",
);

/// Opens a letter.
static SALUTATION: Phrases = Phrases::new("^dear|^hi|^hello|^hey|^subject:|^尊敬的|^亲爱的|^各位|^主题：|您好|你好");

/// Opens an explanation, which the writer goes on to give.
static EXPLAINING: Phrases = Phrases::new("^why|^how does|^how do|better|best|mean|为什么|为何|更好|什么是|意味着");

/// Replies to the question before it.
static REPLY: Phrases = Phrases::new(
    "^because|^yes|^no,|^no.|^not|^probably|^it depends|^the answer|^short answer|^well,|^turns out|^mostly|^usually|\
    ^only if|^let me check|^let's|\
    ^能，|^会，|^有，|^可以，|^可以。|^是的|^不是|^不会|^不用|^不需要|^不能|^不一定|^当然|^因为|^答|^原因|^其实|^让我|取决于",
);

/// Follows a question that only sets up a tip: "Need more speed? Try this."
static ADVICE: Phrases = Phrases::new(
    "^you can|^use|^try|^run|^add|^set|^pass|^see|^check|^here*|^that's|^那就|^只|^试试|^可以用|^用|^加|^下面|即可|就行",
);

/// Says that the writer goes on once there is an answer.
static ONCE_ANSWERED: Phrases = Phrases::new(
    "once you|once i|with that|with those|let me know|tell me|your answer*|等你|答复|回复|确认|告诉我|有了这些|确定后",
);

/// Weighs the possible answers, or says what hangs on them.
static WEIGHING: Phrases = Phrases::new(
    "if so|if not|either|otherwise|default*|recommend*|e.g.|for example|affect*|determine*|undone|that apply|\
    建议|推荐|默认|的话|否则|如果|例如|比如|决定|会影响|恢复|多选",
);

/// Gives the reason that the writer cannot answer.
static DOUBT: Phrases =
    Phrases::new("i|both|two|neither|the other|differ*|unclear|missing|currently|我|两|不一|对不上|没|找不到|目前");

/// Introduces questions for the user.
static INVITING: Phrases = Phrases::new(
    "before i|^questions|need|clarif*|confirm*|few|couple|two questions|three questions|quick question*|open question*|\
    for you|one question|decision*|decide|couldn't|tell me|let me know|could you|can you|unclear|sure|about you|^to|^so|\
    疑问|需要|还缺|不清楚|不确定|情况|为了|确认|告诉我|请|了解|想问|待定|决定|个问题|之前",
);

/// Introduces questions that the user is to put to someone else, or to themselves.
static FOR_OTHERS: Phrases = Phrases::new(
    "ask|questions to|questions for the|worth|interview*|survey|quiz|checklist|faq*|consider|reflect*|draft|\
    值得|面试|问卷|测|清单|自查|问自己|问问|可以问|常见问题|思考|草稿",
);

/// Introduces text that the agent wrote for another reader.
static WRITING: Phrases = Phrases::new(
    "translat*|email|letter|template|poem|story|dialogue|slogan*|headline*|title*|rewr*|revised|example*|sample*|prompts|\
    译|邮件|模板|文案|诗|故事|对话|标题|润色|改写|话术|练习|示例|例句|样例",
);

/// Before a colon: what follows is someone else's words.
static REPORTING: Phrases = Phrases::new(
    "^q:|^user:|^subject:|asks|asked|says|said|reads|shows|prompt*|means|wrote|^问：|^用户：|提示|显示|写着|写的|问道|说道|意思是",
);

/// Before a colon: the writer turns to the user.
static TURNING: Phrases = Phrases::new(
    "we|your|question|thing|check*|confirm*|clarif*|decision|however|but|next|note|also|before|^two|^a few|^quick|^one|\
    ^两个|^几个|确认|核对|确定|意见|请问|问一下|想问|一个问题|疑问|另外|不过|注意|下一步|最后|决定",
);

/// Gives away the solution of a quiz.
static SOLUTION: Phrases = Phrases::new("^answer:|^the answer|correct answer|答案|^解析");

/// Asks how something is to be done, so that a list under it cannot be the answer.
static PLANNING: Phrases = Phrases::new("should|shall|want|like|希望|想|按什么|过什么|用什么|要什么|多久");

/// Near a request: the agent expects something back.
static EXPECTING: Phrases =
    Phrases::new("which|whether|here|proceed|continue|reply|one|哪|是否|能否|还是|这里|继续|回复|告知|提供|需要你");

pub(super) fn is_asked(lines: &[Line], sentences: &[Sentence], index: usize) -> bool {
    let (sentence, after) = (&sentences[index], &sentences[index + 1..]);
    let Sentence { at, line, bare, form, .. } = *sentence;
    if !matches!(form, Form::Question | Form::Direct | Form::Proposal | Form::Request)
        || is_small_talk(sentences, sentence)
        || is_reported(&sentences[..=index])
        || after.first().is_some_and(|next| answers(next, sentence))
    {
        return false;
    }
    let in_list = line.depth > 0;
    let intro = intro(lines, at);
    let invited = intro.is_some_and(|line| INVITING.any_in(&line.bare) && !FOR_OTHERS.any_in(&line.bare));
    let offers = form == Form::Proposal;
    if !invited && is_content(lines, at) {
        return offers && (FIRST_PERSON.any_in(bare) || INDEFINITE.any_in(bare)) && !in_list && at + 1 == lines.len();
    }

    // What the writer goes on to say, other than more questions and the options of this one.
    let rest: Vec<&Sentence> =
        after.iter().filter(|next| next.form == Form::Statement && (next.line.depth == 0 || next.at == at)).collect();
    let moves_on = lines[at + 1..].iter().take(WINDOW).any(|line| line.kind == Kind::Heading && !is_titled(line));
    let stops_within = |sentences: usize| !moves_on && rest.len() <= sentences;
    let waits = rest.iter().any(|next| is_waiting(next.bare));
    let personal = FIRST_PERSON.any_in(bare) || SECOND_PERSON.any_in(bare) || bare.split(' ').any(|word| word == "we");
    let explains = EXPLAINING.any_in(bare) && !personal;
    let below = lines.get(at + 1);
    let offers_choice = below.is_some_and(|next| {
        next.kind == Kind::Item
            && ([&CHOICE, &DECIDING, &PLANNING].iter().any(|phrases| phrases.any_in(bare))
                || next.bare.starts_with("yes"))
    });
    // Otherwise code, a table or a list right under a question is its answer, and so is text under a bold one.
    let shows_answer = below
        .is_some_and(|next| matches!(next.kind, Kind::Opaque | Kind::Item) || (is_title(line) && !waits))
        && !personal;
    let ends_paragraph = bare.len() < line.bare.len() && line.bare.ends_with(bare);
    match form {
        _ if rest.iter().any(|next| SOLUTION.any_in(next.bare)) => false,
        _ if invited => !explains,
        _ if offers => true,
        _ if in_list => {
            after.iter().any(|next| next.line.depth == 0 && ONCE_ANSWERED.any_in(next.bare))
                || (ends_paragraph && stops_within(0) && DOUBT.any_in(&line.bare))
                || (!intro.is_some_and(is_title) && personal && stops_within(3))
        }
        Form::Direct => waits || stops_within(3),
        Form::Request if waits => stops_within(4),
        // "Please choose a strong password" is advice: nothing is to come back to the agent.
        Form::Request => {
            stops_within(2)
                && (below.is_some_and(|next| next.depth > 0)
                    || EXPECTING.any_in(&line.bare)
                    || FIRST_PERSON.any_in(&line.bare))
        }
        _ if offers_choice && !explains => stops_within(2),
        _ if explains || shows_answer => false,
        _ if waits => stops_within(4),
        _ if DECIDING.any_in(bare) && rest.iter().any(|next| DOUBT.any_in(next.bare)) => stops_within(2),
        _ => stops_within(usize::from(SECOND_PERSON.any_in(bare) || ends_paragraph)),
    }
}

/// Whether the message is only a greeting, or a reply to thanks, with an open offer.
fn is_small_talk(sentences: &[Sentence], sentence: &Sentence) -> bool {
    static OPEN: Phrases = Phrases::new("today|how's|anything|i help|今天|还有|点什么");
    sentences.len() <= 3
        && sentence.form != Form::Proposal
        && OPEN.any_in(sentence.bare)
        && PLEASANTRY.any_in(sentences[0].bare)
}

/// Whether a statement is one that a writer makes while waiting: about themselves, and not about what they have done.
fn is_waiting(statement: &str) -> bool {
    let is_report = |after: &str| match after.strip_prefix(' ') {
        Some(english) => {
            english.split(' ').next().is_some_and(|verb| verb == "have" || (verb.ends_with("ed") && verb != "need"))
        }
        None => after.starts_with("'ve") || after.contains(['已', '了']),
    };
    ONCE_ANSWERED.any_in(statement)
        || WEIGHING.any_in(statement)
        || FIRST_PERSON.split(statement).any(|(_, after)| !is_report(after))
}

fn announces_writing(text: &str) -> bool {
    WRITING.any_in(text) || FOR_OTHERS.any_in(text)
}

/// Whether the writer answers their own question in the `next` sentence.
fn answers(next: &Sentence, question: &Sentence) -> bool {
    let opening = next.bare.split_inclusive([',', '，']).next().unwrap_or_default();
    let follows = next.at == question.at || next.line.depth + question.line.depth == 0;
    let replies = match question.form {
        Form::Question => REPLY.any_in(opening) || (ADVICE.any_in(next.bare) && !is_waiting(next.bare)),
        Form::Proposal => false,
        _ => REPLY.any_in(opening),
    };
    next.form == Form::Statement && follows && replies
}

/// Whether the last of `sentences` is only mentioned, as in "It means: where is the station?". That holds for a
/// run of questions after a colon, unless the words around the colon are about this conversation.
fn is_reported(sentences: &[Sentence]) -> bool {
    let Some(last) = sentences.last() else { return false };
    let mut run = sentences.iter().rev().take_while(|it| it.at == last.at && !it.bare.ends_with(['.', '。']));
    let is_mention = |lead: &str, question: &str| {
        let is_ours = last.line.depth > 0
            || CHOICE.any_in(lead)
            || [&PROPOSING, &ADDRESSING, &DECIDING].iter().any(|it| it.any_in(question));
        !question.is_empty() && (REPORTING.any_in(lead) || !is_aside(lead) && (announces_writing(lead) || !is_ours))
    };
    last.form != Form::Request
        && run.any(|it| {
            it.bare.split_inclusive(COLONS).next().is_some_and(|lead| is_mention(lead, &it.bare[lead.len()..]))
        })
}

/// Whether the words before a colon turn to the user: in a short phrase, or in the first person.
fn is_aside(lead: &str) -> bool {
    FIRST_PERSON.any_in(lead) || (lead.len() <= 48 && TURNING.any_in(lead))
}

/// The line that introduces the list, or the run of questions, that `lines[at]` is in.
fn intro(lines: &[Line], at: usize) -> Option<&Line> {
    let is_member = |line: &Line| line.depth > 0 || line.bare.ends_with(['?', '？']);
    let intro = lines[..at].iter().rev().take(WINDOW).find(|line| !is_member(line))?;
    (is_title(intro) || lines[at].depth > 0).then_some(intro)
}

fn is_title(line: &Line) -> bool {
    line.kind == Kind::Heading || line.bold == line.text.len() || line.text.ends_with(COLONS)
}

/// Whether `lines[at]` is part of something that the agent wrote to order, such as a letter or a quiz.
fn is_content(lines: &[Line], at: usize) -> bool {
    let in_list = lines[at].depth > 0;
    let opens = |&earlier: &usize| {
        let Line { kind, bare, .. } = &lines[earlier];
        let announces = bare.ends_with(COLONS) || (*kind == Kind::Heading && in_list);
        // Whatever a colon announces, the paragraph right under it is that thing.
        let presents = announces && earlier + 1 == at && !in_list && !is_aside(bare);
        let greets = earlier > 0 && bare.len() < 60 && SALUTATION.any_in(bare);
        presents || greets || (announces && bare.len() <= LONGEST_SENTENCE && announces_writing(bare))
    };
    // It ends with the block, the list or the pair of rules that holds it.
    let is_over = |opening: usize| {
        let body = &lines[opening + 1..at];
        match body.first().map(|first| first.kind) {
            Some(Kind::Opaque) => true,
            Some(Kind::Item) => !in_list,
            _ => body.iter().skip(1).any(|line| line.kind == Kind::Rule),
        }
    };
    (at.saturating_sub(WINDOW)..at).rev().find(opens).is_some_and(|opening| !is_over(opening))
}
