//! Code as highlighters and generators mark it up.

use super::{check, markdown};

#[test]
fn line_numbers_and_bars_are_not_code() {
    for source in [
        // Pygments, Rouge, Hexo, GitHub, highlight.js and SyntaxHighlighter.
        "<table class=highlighttable><tr><td class=linenos><pre>1\n2\n3</pre><td class=code><div><pre>if a:\n\n  go(1)\n</pre></div></table>",
        "<pre><code><table class=rouge-table><tr><td class='rouge-gutter gl'><pre>1\n2\n3\n</pre><td class=rouge-code><pre>if a:\n\n  go(1)\n</pre></table></code></pre>",
        "<table><tr><td class=gutter><pre>1<br>2<br>3</pre><td class=code><pre><span class=line>if a:</span><br><span class=line></span><br><span class=line>  go(1)</span><br></pre></table>",
        "<table>\n <tr>\n  <td class=blob-num></td>\n  <td class=blob-code>if a:</td>\n </tr>\n <tr>\n  <td class=blob-num></td>\n  <td class=blob-code>\n</td>\n </tr>\n <tr>\n  <td class=blob-num></td>\n  <td class=blob-code>  go(1)</td>\n </tr>\n</table>",
        "<pre><code><ol class=hljs-ln><li><div class=hljs-ln-numbers></div><div class=hljs-ln-code><div>if a:</div></div><li><div class=hljs-ln-code><div></div></div><li><div class=hljs-ln-code><div>  go(1)</div></div></ol></code><div class=hljs-button>复制</div></pre>",
        "<table><tr><td class=gutter><div class='line number1'>1</div><td class=code><div class=container><div class='line number1'><code>if</code> <code>a:</code></div><div class='line number2'>&nbsp;</div><div class='line number3'><code>&nbsp;&nbsp;</code><code>go(1)</code></div></div></table>",
        // Gitea.
        "<table><tr><td class=lines-num><td class=lines-code><code>if a:\n</code><tr><td class=lines-num><td class=lines-code><code>\n</code><tr><td class=lines-num><td class=lines-code><code>  go(1)\n</code></table>",
        // Doxygen, with a tooltip.
        "<div class=fragment><div class=line>if a:</div><div class=line></div><div class=line>  go(1)</div><div class=ttc><div>go</div><div>Sails.</div></div></div>",
        // Chroma, and numbers that nothing names.
        "<pre><span class=line><span class=ln>1</span><span class=cl>if a:\n</span></span><span class=line><span class=ln>2</span><span class=cl>\n</span></span><span class=line><span class=ln>3</span><span class=cl>  go(1)\n</span></span></pre>",
        "<pre><span style='user-select:none'> 9</span>if a:\n<span style='user-select:none'>10</span>\n<span style='user-select:none'>11</span>  go(1)</pre>",
        "<pre><i>7</i>if a:\n<i>8</i>\n<i>9</i>  go(1)</pre>",
        "<div><pre>1\n2\n3</pre><pre>if a:\n\n  go(1)</pre></div>",
        // Shiki, Docusaurus, CodeMirror, WeChat and Writerside.
        "<pre><code><span class=line>if a:</span>\n<span class=line></span>\n<span class=line>  go(1)</span></code></pre>",
        "<pre><code><span data-line>if a:</span><span data-line></span><span data-line>  go(1)</span></code></pre>",
        "<pre><code><span class=token-line>if a:<br></span><span class=token-line>\n<br></span><span class=token-line>  go(1)<br></span></code></pre>",
        "<div class=cm-content><div class=cm-line>if a:</div><div class=cm-line><br></div><div class=cm-line>  go(1)</div></div>",
        "<pre><code>if a:</code><code><br></code><code>  go(1)</code></pre>",
        "<div><code class=block>\n    if a:\n\n      go(1)\n  </code></div>",
        "<div class=code-block>\n    if a:\n\n      go(1)\n  </div>",
        "<div style='white-space: pre; font-family: Consolas'><div>if a:</div><br><div>  go(1)</div></div>",
        "<div class=box><div class=bar><span>Copy code</span></div><pre>if a:\n\n  go(1)</pre></div>",
    ] {
        assert_eq!(markdown(source), "```\nif a:\n\n  go(1)\n```", "{source}");
    }
}

#[test]
fn numbers_that_are_code_stay() {
    check(&[
        ("<pre><span>1</span> anchor\n<span>2</span> oars</pre>", "```\n1 anchor\n2 oars\n```"),
        ("<pre><span class=mi>1</span>\n<span class=mi>2</span></pre>", "```\n1\n2\n```"),
        ("<pre>sail --to=<code>port</code> --slow</pre>", "```\nsail --to=port --slow\n```"),
    ]);
}

#[test]
fn the_language_is_named_wherever_the_page_has_it() {
    for source in [
        "<pre data-language=rust>go()</pre>",
        "<pre class='brush: rust; gutter: false'>go()</pre>",
        "<pre class='rust rust-example-rendered'><code>go()</code></pre>",
        "<pre><code class='hljs language-rust'>go()</code></pre>",
        "<div class='highlight-rust notranslate'><div class=highlight><pre>go()</pre></div></div>",
        "<div class=language-rust><button class=copy></button><span class=lang>rust</span><pre>go()</pre></div>",
        "<div><div class=head>Rust</div><pre>go()</pre></div>",
        "<pre><div class=code-header><span>rust</span><button>Copy</button></div><code>go()</code></pre>",
    ] {
        assert_eq!(markdown(source), "```rust\ngo()\n```", "{source}");
    }
}

#[test]
fn every_tab_is_read_under_its_label() {
    let both = "npm:\n\n```\nnpm i\n```\n\nYarn:\n\n```\nyarn\n```";
    check(&[
        (
            "<div><ul role=tablist><li role=tab>npm<li role=tab>Yarn</ul><div><div role=tabpanel><pre>npm i</pre></div><div role=tabpanel hidden><pre>yarn</pre></div></div></div>",
            both,
        ),
        (
            "<div class=tabbed-set><div class=tabbed-labels><label>npm</label><label>Yarn</label></div><div class=tabbed-content><div><pre>npm i</pre></div><div><pre>yarn</pre></div></div></div>",
            both,
        ),
        (
            "<div><div class=sample><pre>npm i</pre></div><div class=sample style='display:none'><pre>yarn</pre></div></div>",
            "```\nnpm i\n```\n\n```\nyarn\n```",
        ),
        ("<div><pre class=light>ls</pre><pre class=dark>ls</pre></div>", "```\nls\n```"),
    ]);
}

#[test]
fn lines_that_only_a_class_removes_get_their_signs() {
    let code = |first: &str| {
        markdown(&format!(
            "<pre><code><span class=line>a</span>\n<span class='line {first}'>b</span>\n<span class='line diff add'>c</span></code></pre>"
        ))
    };
    assert_eq!(code("diff remove"), "```\n a\n-b\n+c\n```");
    assert_eq!(code("highlighted"), "```\na\nb\nc\n```");
}
