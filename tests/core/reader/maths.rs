//! Formulas, and raised and lowered text.

use super::{check, markdown};

fn in_sentence(formula: &str) -> String {
    let text = markdown(&format!("<p>The height is {formula} at noon."));
    text.trim_start_matches("The height is").trim_end_matches("at noon.").trim().into()
}

#[test]
fn the_source_is_given_once_wherever_the_page_has_it() {
    for source in [
        "<span class=katex><span class=katex-mathml><math><semantics><mi>h</mi><annotation encoding=application/x-tex>h^2+1</annotation></semantics></math></span><span class=katex-html aria-hidden=true>h2+1</span></span>",
        "<span class=katex><span class=katex-mathml>\n  h\n  2\n  h^2+1\n </span><span class=katex-html>h2+1</span></span>",
        "<span class=mwe-math-element><span style='display:none'><math alttext='{\\displaystyle h^2+1}'></math></span><img aria-hidden=true alt=x></span>",
        "<span class=MathJax_Preview>h2</span><span class=MathJax>h2+1</span><script type=math/tex>h^2+1</script>",
        "<span class=ztext-math data-tex='h^2+1'>h2+1</span>",
        "<img class=latex src=/a.png alt='h^2+1'>",
        "<img src='/equation?tex=h%5E2%2B1' alt=[公式]>",
        "<img src='/svg.latex?h^2+1'>",
    ] {
        assert_eq!(in_sentence(source), "$h^2+1$", "{source}");
    }
    assert_eq!(in_sentence("<script type='math/tex; mode=display'>a % the first\n+ b</script>"), "$$a + b$$");
}

#[test]
fn what_is_only_drawn_is_converted() {
    for (source, tex) in [
        ("<math><menclose notation=top><mi>z</mi></menclose></math>", r"\overline{z}"),
        ("<img src=/formula/%5Csqrt%7Bh%7D>", r"\sqrt{h}"),
        ("<math><mn>3</mn><mfrac><mn>1</mn><mn>2</mn></mfrac></math>", r"3 \frac{1}{2}"),
        ("<math><msup><mn>10</mn><mrow><mo>-</mo><mn>6</mn></mrow></msup></math>", "10^{-6}"),
        (
            "<math><mroot><mi>x</mi><mn>3</mn></mroot><mi>sin</mi><mover><mi>v</mi><mo>→</mo></mover></math>",
            r"\sqrt[3]{x}\sin \vec{v}",
        ),
        (
            "<math><munderover><mo>∑</mo><mi>i</mi><mi>n</mi></munderover><mfenced><mi>a</mi><mi>b</mi></mfenced></math>",
            "∑_i^n(a,b)",
        ),
        (
            "<math><mtable><mtr><mtd><mn>1</mn></mtd><mtd><mn>2</mn></mtd></mtr><mtr><mtd><mn>3</mn></mtd></mtr></mtable></math>",
            r"\begin{matrix}1 & 2 \\ 3\end{matrix}",
        ),
        (
            "<mjx-container><mjx-math aria-hidden=true><mjx-msubsup><mjx-mi><mjx-c class=mjx-c1D465></mjx-c></mjx-mi><mjx-script><mjx-mn>2</mjx-mn><mjx-mi>i</mjx-mi></mjx-script></mjx-msubsup></mjx-math></mjx-container>",
            "x_i^2",
        ),
        (
            "<mjx-container><svg><g data-mml-node=math><g data-mml-node=mfrac><g data-mml-node=mn><use data-c=31 /></g><g data-mml-node=mn><use data-c=32 /></g></g></g></svg></mjx-container>",
            r"\frac{1}{2}",
        ),
        (
            "<span class=katex><span class=katex-html><span class=mfrac><span class=vlist><span>2</span><span></span><span>1</span></span></span></span></span>",
            r"\frac{1}{2}",
        ),
    ] {
        assert_eq!(in_sentence(source), format!("${tex}$"));
    }
}

#[test]
fn raised_and_lowered_text_keeps_a_mark() {
    for (source, expected) in [
        ("2<sup>n</sup>", "2^n"),
        ("2<sup>n+1</sup>", "2^{n+1}"),
        ("2<sup>2<sup>n</sup></sup>", "2^{2^n}"),
        ("log<sub>2</sub>8", "log_{2}8"),
        ("<code>2<sup>32</sup></code>", "`2^32`"),
        ("10<span style='vertical-align: super'>-3</span>", "10^-3"),
        ("the 2<sup>nd</sup> Tide<sup>®</sup>", "the 2nd Tide®"),
        ("2019<sup><a href=#n4>4</a></sup>", "2019[4]"),
        ("2019<a href=#n4><sup>4</sup></a>", "2019[4]"),
    ] {
        assert_eq!(in_sentence(source), expected);
    }
    check(&[("<div><math display=block><mi>h</mi></math></div>", "$$h$$")]);
}
