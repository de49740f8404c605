import cProfile

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.model.characters import Tag
from bot.model.tag_index import TagIndex
from bot.play.prose.typed import tag_matching

PATTERNS = [
    "w:text",
    "W:text",
    "ww:text",
    "m: text",
    "[text]",
    "<text>",
    "text -s",
    "❤text",
    "w:text!",
]
BOOK = TagIndex({n: [Tag(*each.split("text"))] for n, each in enumerate(PATTERNS, 1)})
SPEAKING = 99


def speeches(text, book, untagged, attached):
    return tag_matching.read(text, book, attached=attached).speeches(untagged)


def read(text, untagged=None, attached=False):
    found = speeches(text, BOOK, untagged, attached=attached)
    return [(each.tag and PATTERNS[each.character_id - 1], each.text) for each in found]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("w: hi", [("w:text", "hi")]),
        ("W: hi", [("W:text", "hi")]),
        ("Ww: hi", [("ww:text", "hi")]),
        ("w: hi!", [("w:text!", "hi")]),
        ("M: hi", [("m: text", "hi")]),
        ("m:\nhi", [("m: text", "hi")]),
        ("hi -S", [("text -s", "hi")]),
        ("one\ntwo -s", [("text -s", "one\ntwo")]),
        ("[one\n\ntwo]", [("[text]", "one\n\ntwo")]),
        ("[one]\n[two]", [("[text]", "one\ntwo")]),
        ("<<@123>>", [("<text>", "<@123>")]),
        ("❤\ufe0f hi", [("❤text", "hi")]),
        ("w: a\nb\nm: c\n\nd", [("w:text", "a\nb"), ("m: text", "c\n\nd")]),
        ("[a]\nb\nw: c\n[d]", [("[text]", "a\nb"), ("w:text", "c"), ("[text]", "d")]),
        ("w: ||a\nm: b||", [("w:text", "||a\nm: b||")]),
        ("w: ||a||\nm: ||b||", [("w:text", "||a||"), ("m: text", "||b||")]),
        ("w: a\n```\nm: b\n```", [("w:text", "a\n```\nm: b\n```")]),
        ("w: a\nm:", [("w:text", "a\nm:")]),
    ],
)
def test_who_speaks_and_what_they_say(text, expected):
    assert read(text) == expected


@pytest.mark.parametrize(
    "text",
    [
        *(
            "hello",
            "m:hi",
            "his-s",
            "[OOC] hi",
            "[a]\nb",
            "chat\nw: hi",
            "w:",
            "[]",
            "❤\ufe0f",
            "[",
        ),
        *("<@123>", "<:fox:1>", "<@1> hi <a:fox:2>", "<#1>", "<https://example.com>", "<t:1:R>"),
    ],
)
def test_what_fits_no_tag(text):
    assert read(text) == []


@pytest.mark.parametrize("text", ["w:", "m:", "[]", "-s", "❤\ufe0f"])
def test_an_empty_tag_takes_an_attachment(text):
    assert [said for _tag, said in read(text, attached=True)] == [""]


@pytest.mark.parametrize("text", ["\\w: hi", "\\\\", "((brb)) -s", "// hi\nw: there"])
def test_an_aside_is_left_alone_whoever_is_speaking(text):
    assert read(text, SPEAKING) == []


def test_a_tag_wins_over_the_untagged_speaker():
    assert read("one\nw: two", SPEAKING) == [(None, "one"), ("w:text", "two")]


@given(st.lists(st.sampled_from(["w:", "m: ", "[", "]", " -s", "\n", " ", "<", ">", "x", "y"])))
def test_no_word_is_lost_or_moved(parts):
    text = "".join(parts).strip()
    kept = "".join(said for _tag, said in read(text, SPEAKING))
    assert [each for each in kept if each in "xy"] == [each for each in text if each in "xy"]


ODD = st.text("aAsSßΣσςİi:❤\ufe0f \n", max_size=3) | st.just("a" * 15 + " ß")


@given(ODD, ODD, ODD, ODD, st.sampled_from([str, str.lower, str.upper]))
def test_a_glance_never_rules_out_what_a_tag_fits(prefix, suffix, before, after, case):
    book = TagIndex({1: [Tag(prefix, suffix)]})
    text = case(f"{before}\n{prefix} x {suffix}\n{after}").strip()
    fitted = speeches(text, book, None, attached=True)
    assert book.may_fit(text) or not fitted


@pytest.mark.parametrize("text", ["well then", "Maybe\nwhy not", "he says", ""])
def test_a_glance_rules_out_chat_that_only_shares_a_letter(text):
    assert not BOOK.may_fit(text)


def test_a_message_may_have_a_tag_on_each_of_fifty_lines():
    assert read("\n".join(["[la]"] * 50)) == [("[text]", "\n".join(["la"] * 50))]


def test_tags_that_all_fit_every_line_are_not_compared_without_end():
    sides = [Tag("a" * start, "b" * end) for start in range(1, 9) for end in range(1, 9)]
    book = TagIndex({number: [tag] for number, tag in enumerate(sides, 1)})
    assert speeches("aaaa x bbbb", book, None, attached=False)
    assert tag_matching.read("aaaa x bbbb\n" * 50, book, attached=False).too_many_lines


def with_oak(pattern, text):
    """Reads the text for a member who has `w:text` for Wren, and that pattern for Oak."""
    book = TagIndex({1: [Tag("w:")], 2: [Tag(*pattern.split("text"))]})
    found = speeches(text, book, None, attached=False)
    assert book.may_fit(text) or not found
    return [(("Wren", "Oak")[each.character_id - 1], each.text) for each in found]


@pytest.mark.parametrize(
    ("pattern", "text"),
    [
        ("text|", "the thief is ||the cook||"),
        ("text||", "the thief is ||the cook||"),
        ("|text|", "||the cook||"),
        ("||text||", "||the cook|| and ||the maid||"),
        ("*text", "*waves* hello"),
        ("*text*", "**loudly**"),
        ("*text*", "***loudly***"),
        ("text~", "not ~~this~~"),
        ("`text", "```py\nprint()```"),
        ("text*", "five stars \\*"),
        ("[text", "[map](https://example.com)"),
        ("text/", "see https://example.com/"),
        ("-text", "-# back at six"),
        ("#text", "## Chapter two"),
        (">text", ">>> a long quotation"),
        ("-text", "- rope\n- lamp"),
        ("-text", "<@1> - are you there?"),
        ("🐈text", "🐈\u200d⬛ hello"),
        ("text⬛", "hello 🐈\u200d⬛"),
        ("👍text", "👍🏽 hello"),
        ("1text", "1\ufe0f\u20e3 hello"),
        ("🇧text", "🇧🇷 olá"),
        ("text🇷🇵🇹", "olá 🇧🇷🇵🇹"),
        ("etext", "e\u0301 isso"),
    ],
)
def test_a_tag_cuts_no_markup_and_no_character(pattern, text):
    assert with_oak(pattern, text) == []


@pytest.mark.parametrize(
    ("pattern", "text", "words"),
    [
        ("text|", "it is ||the cook|| |", "it is ||the cook||"),
        ("*text*", "*she **really** waves*", "she **really** waves"),
        ("**O:** text", "**O:** hello", "hello"),
        ("**text**", "***she waves***", "*she waves*"),
        ("text_", "my_cat waves_", "my_cat waves"),
        ("<:oak:1>text", "<:oak:1> hello", "hello"),
        ("{text}", "{see https://example.com}", "see https://example.com"),
        ("-text", "- hello", "hello"),
        (">text", "> hello", "hello"),
        ("🇧🇷text", "🇧🇷🇵🇹 olá", "🇵🇹 olá"),
        ("text❤", "hello ❤\ufe0f", "hello"),
        ("[text]", "<@1> <@!2> [hello]", "<@1> <@!2> hello"),
        ("<@1>text", "<@1> hello", "hello"),
    ],
)
def test_a_tag_that_takes_whole_markup_still_fits(pattern, text, words):
    assert with_oak(pattern, text) == [("Oak", words)]


@pytest.mark.parametrize(
    ("pattern", "lines"),
    [
        ("-text", "- rope\n  - coiled"),
        ("- text", "- rope"),
        ("*text", "* rope"),
        ("1.text", "1. rope"),
        (">text", "> Dear Wren"),
        ("o:text", ">>> Dear Wren\no: is how he signs"),
        ("-text", "-# in a whisper"),
        ("—text", "— Olá — disse ela."),
        ("–text", "– Olá."),
        ("-text", "-- Olá."),
        pytest.param("-text", "\n".join(["- rope"] * 300), id="a long list"),
    ],
)
def test_a_list_a_quotation_or_a_line_of_dialogue_keeps_its_speaker(pattern, lines):
    assert with_oak(pattern, f"w: She says:\n{lines}") == [("Wren", f"She says:\n{lines}")]


@pytest.mark.parametrize(
    ("pattern", "line", "words"),
    [
        ("-text", "-^_^", "^_^"),
        ("- o:text", "- o: hi", "hi"),
        ("> text <", "> hi <", "hi"),
        ("o:text", "<@1> o: hi", "<@1> hi"),
    ],
)
def test_a_later_line_that_is_more_than_a_marker_changes_the_speaker(pattern, line, words):
    assert with_oak(pattern, f"w: ^_^\n{line}") == [("Wren", "^_^"), ("Oak", words)]


@pytest.mark.parametrize("pattern", ["a{}:text", "[text]{}", "text -{}"])
def test_the_work_of_matching_does_not_grow_with_the_tags_that_one_has(pattern):
    lines = [pattern.format(number).replace("text", "hi") for number in range(9)]
    text = "\n".join([lines[0], *["a"] * 970, *lines[1:]])

    def calls(count):
        book = TagIndex({n: [Tag(*pattern.format(n).split("text"))] for n in range(count)})
        with cProfile.Profile() as profile:
            found = speeches(text, book, None, attached=False)
        assert len(found) == 9
        return sum(each.callcount for each in profile.getstats())

    assert calls(1_000) < 1.5 * calls(9)
