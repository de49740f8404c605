"""Removes the markup and the ornaments that a forum, a chat or a writer puts around the words."""

import re
import unicodedata
from collections.abc import Iterator
from html import unescape

from rules.reading import entries
from rules.reading.cleanup.line import GAP, Line, masked
from rules.reading.drafts import Note

# The ornaments are arrows, shapes, dingbats, emoji and Chinese brackets.
ORNAMENTS = (
    "«»‹›§¤¦°†‡‣※⁂⁃\u0f00-\u0f17\u0f3a-\u0f3d\u2190-\u21ff\u2200-\u2211\u2213-\u2509\u250b-\u2bff"
    "\u3008-\u301b\u30fb\ua9c1\ua9c2\U0001f000-\U0001faff"
)
_LETTERS = str.maketrans(
    "ᴀʙᴄᴅᴇꜰғɢʜɪᴊᴋʟᴍɴᴏᴘǫʀꜱᴛᴜᴠᴡʏᴢ│┃║｜", "abcdeffghijklmnopqrstuvwyz||||", "\ufe0e\ufe0f\u20e3\u200e"
)
_STYLED = re.compile(
    "[\U0001d400-\U0001d7ff\uff01-\uff5e\u2102-\u2134\u2460-\u2468\u24b6-\u24ea]++"
)
_ITEM = re.compile(r"(?i)\[\*\]|\[li\]|<li>")
_BREAK = re.compile(r"(?i)(?=\[\*\])|[\[<](?:br ?/?|hr|/tr|/p|/div|/list|/[uo]l|/center)[\]>]")
_CELL = re.compile(r"(?i)[\[<]/t[dh][\]>]")
_TAG = re.compile(
    r"(?i)[\[<]/?(?:table|tbody|thead|t[rdh]|[uo]l|/?(?<=/)(?:li|\*)|div|span|strong|em|img|sub|sup"
    r"|hide|indent|align|glow|shadow|highlight)(?:[= ][^\[\]<>]{0,200}+)?[\]>]|</?(?:[biup]|h\d)>"
    r"|<a?:\w++:\d++>|(?<![\w:]):[a-z][a-z_0-9]++:(?!\w)"
)
_HEADLINE = re.compile(r"(?i)\[(h\d)\]((?:(?!\[/?h\d).){0,200}+)\[/\1\]")
_STRUCK = re.compile(r"(?i)\[/?(?:s|strike)\]")

_ENTITY = re.compile(r"&#?\w{2,8};")
_AFTER_BOLD = re.compile(r"(?i)^(\W{0,9}?(?:\*\*[^*]{1,40}+\*\*|\[b\][^\[]{1,40}+\[/b\])) ")
_WIDE = re.compile(r"\s*?\t\s*+|\s{2,}+| ?(?:\.{4,}+|…{2,}+|(?:\. ){3,}+\.?|(?<=\w)_{3,}+(?=\w)) ?")

_CLOCK = r"\d{1,2}:\d\d(?::\d\d)?(?:\s?[ap]m)?"
_DATE = r"\d{1,4}[/.-]\d\d?(?:[/.-]\d{2,4})?"
_STAMP = rf"(?:{_DATE},? (?:às )?{_CLOCK}|{_CLOCK}(?:,? {_DATE})?)"
_PREFIX = re.compile(
    rf"(?i)(?:\[{_STAMP}\]|{_STAMP} -) (?:<[^<>]{{1,40}}>|[^:]{{1,40}}:)(?: |$)"
    r"|[^:]{1,40}+: (?=\W{0,4}+n[ao]me\W{0,2}:)"
)
_BYLINE = re.compile(
    rf"(?i)[^:]{{0,80}}(?<![\w:]){_CLOCK}\]?:?|.{{1,80}} (?:escreveu|disse|wrote|said):"
    r"|https?://\S++|(?:postado|enviado|posted|originally posted) (?:por|by|em|on)\b.{0,80}"
)

_LEAD = re.compile(r"(?:\d{1,2} ?[-–—)] (?=[^\W\d])|(?!~~\w|//|[-+–−] ?\d)[^\w(\[\"“'‘¿¡?])++")
_TAIL = re.compile(rf"[-–—=~#<>/\\+:.•·| {GAP}{ORNAMENTS}\u200d]*+")
_FRAME = re.compile(rf"[-–—=~#|•·{GAP}\u2500-\u259f]")
_ORNAMENT = re.compile(f"[{ORNAMENTS}]")
_WRAPPED = re.compile(r"\[ ?([^\W\d][^\[\]]*?) ?\]")
_ARROW = re.compile(" ?(?:[-=]>|[\u2190-\u21ff\u2794-\u27bf»]++) ?")
_BETWEEN = re.compile(rf"(?<=[\w)\]])[ {GAP}][{ORNAMENTS}\u200d]++[ {GAP}]?(?=\w)")

_AFTER_MARK = re.compile(rf"(?<=[|,;/•·{GAP}]) ?[{ORNAMENTS}\u200d]++ ?(?=\w)")
_SHORTEST_RULE = 3


def plain_letters(text: str) -> str:
    return _STYLED.sub(lambda found: unicodedata.normalize("NFKC", found[0]), text).translate(
        _LETTERS
    )


def lines_of(number: int, raw: str, notes: list[Note]) -> Iterator[Line]:
    """Yields the lines in one typed line, since a forum's list or table may be all on one."""
    if prefix := _PREFIX.match(raw := raw.lstrip("\u200e")):
        notes.append(Note("unused", prefix[0].strip(), number))
        raw = raw[prefix.end() :]
    pieces = _BREAK.split(_HEADLINE.sub(r"\2[br]", _ITEM.sub("[*]", raw)))
    if len(pieces) == 1:
        yield _line(number, raw)
    else:
        yield from (line for each in pieces if (line := _line(number, each)).text)


def _line(number: int, raw: str) -> Line:
    text = _TAG.sub("", _CELL.sub(" | ", plain_letters(raw)))
    text = _STRUCK.sub("~~", text) if "[/s" in text.lower() else text
    text = _ENTITY.sub(lambda found: unescape(found[0]), text)
    text = entries.plain(_WIDE.sub(f" {GAP} ", _AFTER_BOLD.sub("\\1\t", text.strip())))
    text = text.replace(f" {GAP} ", GAP)
    if not any(map(str.isalnum, text)) and "?" not in text:
        is_rule = len(text) >= _SHORTEST_RULE and not re.fullmatch(rf"[-:+| {GAP}]*\|.*", text)
        return Line(number, "---" if is_rule else text, raw)
    lead = found[0] if (found := _LEAD.match(text)) else ""
    is_bulleted = bool(lead) or entries.is_bulleted(raw) or bool(re.match(r"\s*+\d\d?[.)] ", raw))
    text = entries.plain(text[len(lead) :]) if lead else text
    return Line(number, text, raw, is_bulleted, is_aside=bool(_BYLINE.fullmatch(text)))


def unadorned(line: Line) -> str:
    """Removes the ornaments, or turns them into separators.

    Dots that stand for numbers must have been counted first.
    """
    text = _without_tail(line)
    if wrapped := _WRAPPED.fullmatch(text):
        text = wrapped[1]
    for pattern, mark in ((_ARROW, " - "), (_AFTER_MARK, " "), (_BETWEEN, " | ")):
        text = _outside_brackets(pattern, mark, text)
    return text


def _without_tail(line: Line) -> str:
    """Removes the ornaments that end a line.

    An emoji that ends a labelled name or list is the writer's own, and stays.
    """
    tail = found[0][::-1] if (found := _TAIL.match(line.text[::-1])) else ""
    words = line.text.removesuffix(tail)
    is_frame = _FRAME.search(tail) and (line.is_bulleted or len(tail.strip()) > 1 or "|" in tail)
    stands_apart = tail.startswith(" ") and ":" not in words
    is_trim = _ORNAMENT.search(tail) and (line.is_bulleted or stands_apart or words[-1:].isdigit())
    is_trim = is_trim or (line.is_bulleted and tail.startswith(" "))
    is_empty_field = tail.strip(f" {GAP}") in (":", ": -", ":-", ": –", ": —")
    if words and (is_frame or is_trim) and not is_empty_field:
        return words + ":" * tail.startswith(":")
    return line.text


def _outside_brackets(pattern: re.Pattern[str], mark: str, text: str) -> str:
    outside = masked(text)
    return pattern.sub(
        lambda found: mark if outside.startswith(found[0], found.start()) else found[0], text
    )
