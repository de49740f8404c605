"""Discord's markup, as a page and as Markdown."""

import re
from html.parser import HTMLParser
from random import Random

import pytest
from markdown_it import MarkdownIt

from bot.text.language import using_language
from bot.ui.prose.transcript.markup import Mentioned, Names, commonmark, mentioned, parse
from bot.ui.prose.transcript.markup.html import write

NAMES = Names({1: "Ana", 4: "<b>*x*</b>\n# y"}, {2: "Crew"}, {3: "tavern"})
VIEWER = MarkdownIt().enable(["strikethrough", "table"])
SPOILER = 'class="spoiler" tabindex="0"'
NOON = 1_772_366_405


def to_html(text, names=NAMES):
    return write(parse(text, names))


def to_markdown(text, names=NAMES):
    return commonmark.write(parse(text, names))


def shown(text):
    html = str(to_html(text, NAMES)).removeprefix('<div class="markup">').removesuffix("</div>")
    return re.sub(r' (rel|title)="[^"]*"', "", html)


def link(url, label=None):
    return f'<a href="{url}">{label or url}</a>'


class Page(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.tags, self.addresses, self.text = set(), [], ""
        self.feed(html)
        self.close()

    def handle_starttag(self, tag, attrs):
        self.tags.add(tag)
        self.addresses += [value for key, value in attrs if key in ("href", "src")]

    def handle_data(self, data):
        self.text += data


@pytest.mark.parametrize(
    ("text", "html"),
    [
        ("*a* **b** __c__ ~~d~~", "<em>a</em> <strong>b</strong> <u>c</u> <s>d</s>"),
        ("***a*** ___b___", "<em><strong>a</strong></em> <em><u>b</u></em>"),
        ("**a *b***", "<strong>a <em>b</em></strong>"),
        ("*a **b** c*", "<em>a <strong>b</strong> c</em>"),
        ("**Ana:**Stand back!", "<strong>Ana:</strong>Stand back!"),
        ("** a **", "<strong> a </strong>"),
        ("*a * and *b*", "*a * and <em>b</em>"),
        ("_snake_case_", "<em>snake_case</em>"),
        ("*a\n\nb*", "<em>a<br><br>b</em>"),
        (r"\*a\* \\ \a \<@1>", r"*a* \ \a &lt;@1&gt;"),
        ("a `*b*` ``c`d``", "a <code>*b*</code> <code>c`d</code>"),
        ("`||a||` || b", "<code>||a||</code> || b"),
        ("```py\n<b>*a*\n```\nb", "<pre><code>&lt;b&gt;*a*</code></pre>b"),
        ("a ```b c```", "a <pre><code>b c</code></pre>"),
        ("```word\n```", "<pre><code>word</code></pre>"),
        ("```\n>>> a\n```", "<pre><code>&gt;&gt;&gt; a</code></pre>"),
        ("> a\n> b\nc", "<blockquote>a<br>b</blockquote>c"),
        ("a\n>>> b\n> c", "a<br><blockquote>b<br>&gt; c</blockquote>"),
        ("> # a\n> - b", "<blockquote><h4>a</h4><ul><li>b</li></ul></blockquote>"),
        ("# a #\n## *b*\n### c\nd", "<h4>a</h4><h5><em>b</em></h5><h6>c</h6>d"),
        ("**# a**\nb", "<strong><h4>a</h4></strong>b"),
        ("a **# b**", "a <strong># b</strong>"),
        ("-# a\nb", '<div class="subtext">a</div>b'),
        ("- a\n  - b\n* c\nd", "<ul><li>a<br><ul><li>b</li></ul></li><li>c</li></ul>d"),
        ("3. a\n3. b\n   c", '<ol start="3"><li>a</li><li>b<br>c</li></ol>'),
        ("||a\n**b**||", f"<span {SPOILER}>a<br><strong>b</strong></span>"),
        ("||# a\n```b```||", f"<div {SPOILER}><h4>a</h4><pre><code>b</code></pre></div>"),
        ("||https://a.test||", f"<span {SPOILER}>{link('https://a.test')}</span>"),
        ("https://example.com/_ana_/1", link("https://example.com/_ana_/1")),
        ("(https://a.test/b).", f"({link('https://a.test/b')})."),
        ("https://a.test/b_(c).", link("https://a.test/b_(c)") + "."),
        ("<https://a.test/*b*>", link("https://a.test/*b*")),
        ('[*a*](<https://a.test> "b")', link("https://a.test", "<em>a</em>")),
        (
            "[https://a.test ](https://b.test)",
            f"[{link('https://a.test')} ]({link('https://b.test')})",
        ),
        ("<a:fox:9>", '<bdi class="emoji">:fox:</bdi>'),
    ],
)
def test_a_post_is_shown_as_discord_shows_it(text, html):
    assert shown(text) == html


@pytest.mark.parametrize(
    "text",
    [
        "2 * 3 * 4",
        "snake_case_name",
        ":crossed_swords: :no_entry_sign:",
        r"¯\_(ツ)_/¯",
        "#a",
        "#### a",
        "# # a",
        "a # b -# c > d",
        ">a",
        "-1 Speed",
        "1) a",
        "+ a",
        "---",
        "a\n===",
        "&amp; &#60;",
        "**a ||b ~~c `d",
        "[a](javascript:alert(1)) <ftp://a.test> www.a.test https://.",
        "<script>a</script> <img src=a>",
        "<t:99999999999999999> <t:1:x> <@x>",
    ],
)
def test_what_is_not_markup_stays_as_it_was_typed(text):
    page, viewed = Page(shown(text)), Page(VIEWER.render(to_markdown(text)))
    assert page.tags | viewed.tags <= {"p", "br"}
    assert page.text == text.replace("\n", "")
    assert viewed.text.strip() == text


def test_mentions_show_names_which_stay_text():
    text = "<@1> <@!1> <@&2> <#3> <@4> <@9> <@&9> <#9> </duel log:5> @here <id:guide>"
    words = (
        "@Ana @Ana @Crew #tavern @<b>*x*</b> # y @unknown user @unknown role #unknown channel "
        "/duel log @here Server Guide"
    )
    assert Page(shown(text)).text == words
    assert Page(VIEWER.render(to_markdown(text, NAMES))).text.strip() == words
    assert mentioned(["<@7>", text]) == Mentioned((7, 1, 4, 9), (2, 9), (3, 9))


@pytest.mark.parametrize(
    ("style", "english", "portuguese"),
    [
        (":t", "12:00 PM UTC", "12:00 UTC"),
        (":T", "12:00:05 PM UTC", "12:00:05 UTC"),
        (":d", "3/1/2026", "01/03/2026"),
        (":D", "March 1, 2026", "1 de março de 2026"),
        (":s", "3/1/2026, 12:00 PM UTC", "01/03/2026, 12:00 UTC"),
        (":S", "3/1/2026, 12:00:05 PM UTC", "01/03/2026, 12:00:05 UTC"),
        (":F", "Sunday, March 1, 2026, 12:00 PM UTC", "domingo, 1 de março de 2026, 12:00 UTC"),
        *[
            (style, "March 1, 2026, 12:00 PM UTC", "1 de março de 2026, 12:00 UTC")
            for style in ("", ":f", ":R")
        ],
    ],
)
def test_a_timestamp_is_in_utc_and_the_storys_language(style, english, portuguese):
    for language, words in (("en", english), ("pt-BR", portuguese)):
        with using_language(language):
            assert Page(shown(f"<t:{NOON}{style}>")).text.split() == words.split()


@pytest.mark.parametrize(
    ("text", "markdown"),
    [
        ("*a* **b** __c__ ~~d~~ ||e||", "_a_ **b** _c_ ~~d~~ ||e||"),
        ("**Ana:**Stand back!", "**Ana:**&#8203;Stand back!"),
        ("** a\nb **", "**a**  \n**b**"),
        ("> a\nb\n# c\n-# d", "> a\n\nb\n\n#### c\n\nd"),
        ("||- a\n- b||", "- ||a||\n- ||b||"),
        ("https://example.com/_ana_/1", "<https://example.com/_ana_/1>"),
        ("![a](https://a.test/b.png)", "!&#8203;[a](https://a.test/b.png)"),
        (":crossed_swords: <:fox:9>", ":crossed_swords: :fox:"),
    ],
)
def test_markdown_says_the_same_in_commonmark(text, markdown):
    assert to_markdown(text) == markdown


PIECES = (
    *'*_`~|\\[]()<>!#-&:"\n\n\t  a1é.',
    *("**", "__", "~~", "||", "```", "\n> ", "\n>>> ", "\n# ", "\n-# ", "\n- ", "\n  - ", "\n9. "),
    *("<@4>", "<img src=a>", "<script>", "lt;", "](https://a.test)", " https://a.test/ ", "\r"),
)
OURS = {"a", "blockquote", "br", "code", "em", "h4", "h5", "h6", "li", "ol", "pre", "s", "strong"}


def test_any_mix_of_marks_is_safe_and_reads_alike_in_both_formats():
    def letters(page):
        return re.sub(r"[\s|\u200b]", "", page.text)

    random = Random(1)
    for _ in range(1_500):
        text = "".join(random.choices(PIECES, k=random.randint(1, 25)))
        page, viewed = Page(shown(text)), Page(VIEWER.render(to_markdown(text, NAMES)))
        assert page.tags <= OURS | {"ul", "bdi", "div", "span", "u"}, text
        assert viewed.tags <= OURS | {"ul", "p"}, text
        assert all(each.startswith("https://") for each in page.addresses + viewed.addresses), text
        assert letters(viewed) == letters(page), text


@pytest.mark.parametrize("mark", ["- ", "1. ", "*", "_", "-# - "])
def test_nesting_has_an_end(mark):
    times = 2_000 // len(mark)
    text = mark * times + "core" + mark[::-1] * times
    assert "core" in to_markdown(text)
    assert shown(text).count("<") < 50
