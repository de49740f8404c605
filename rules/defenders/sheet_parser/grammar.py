"""The grammar of a stat line and its lists, such as `F3 (corte), H2; 10 PVs; Voo e Fúria.`"""

import re
from dataclasses import dataclass
from functools import cache, lru_cache
from unicodedata import normalize

from lark import Lark, Token, Transformer, UnexpectedInput, v_args

from rules.defenders import catalogue
from rules.defenders.catalogue import Catalogue
from rules.defenders.sheet import MP
from rules.defenders.sheet_parser import abbreviations, vocabulary
from rules.defenders.sheet_parser.vocabulary import (
    COMPANION,
    HEADINGS,
    HP_WORD,
    MP_WORD,
    POINT_WORD,
    SCALE_WORD,
    STAT,
)
from rules.errors import Refusal
from rules.names import fold
from rules.sheet import HP

LONGEST_PASSAGE = 8_000

_RULES = r"""
start: (heading | characteristic | pool | total | derived | companion | item | mark)*

heading: HEADING
characteristic: STAT [BRACKETED] VALUE [RANGE | OTHER_VALUE] aside*
pool: POOL_FIRST (":" | "=")? AMOUNT aside*
    | AMOUNT_FIRST POOL aside*      -> counted_pool
total: TOTAL
derived: DERIVED
companion: COMPANION TAIL
item: PHRASE (aside | LEVEL | gloss)*
gloss: ":" [PHRASE]
aside: "(" (INNER | nested)* ")"
nested: "(" (INNER | nested)* ")"
mark: MARK | AND

%ignore " "
"""
_END = r"(?![^\W\d])"
_WHOLE = r"\d{1,9}(?![.,]?\d|d\d|d\b|[ªº°])"
_VALUE = rf"(?:[:=.][:=. ]*|- )?{_WHOLE}"
_FIGURE = r"(?:\d{1,3}\.\d{3}|\d{1,9})"
_AMOUNT = rf"{_FIGURE}(?: ?/ ?{_FIGURE}|-{_FIGURE})?(?![.,]?\d)"
_POOL = rf"(?:{HP_WORD}(?:(?: ?/ ?| e ){MP_WORD})?|{MP_WORD}){_END}(?! (?:e \w+ )?extra)"
_HEADING = rf"{vocabulary.either(HEADINGS)}\.?(?: ?\([^()]{{0,20}}\))?(?: ?[:=]| -(?= [^\W\d]))"
_LETTERS = r"[^\s,;.:()|•·]+"
_SHORTENED = r"(?:atq|atk|esp|arm|res|resist|c[oó]d|def|m[uú]lt|sent|pts|dr|sra?)\."
_WORD = rf"(?:{_SHORTENED}(?= \w)|{_LETTERS}(?:\.(?=[\d]){_LETTERS})*)"
_AND = r"(?:e|and|&)(?= )"
# The number after a name is its priority. The lexer tries only the terminals that the rules allow
# where it stands.
_TERMINALS = {
    "HEADING.9": rf"(?!skills ?[:=] ?\d){_HEADING}",
    "STAT.8": rf"{STAT}(?= ?(?:\([^()]{{0,40}}\))? ?{_VALUE})",
    "RANGE.8": rf"[-~]\d{{1,4}}(?![\w.]\d|\w)|[-~] \d{{1,4}}(?=[,;]|$| {STAT} ?\d)",
    "OTHER_VALUE.8": rf"/ ?\d{{1,4}}(?![\w.]\d|\w|[-\d /]*{_POOL}(?![:= ]*\d))",
    "POOL_FIRST.7": rf"{_POOL}(?=[:= ]*\d)",
    "AMOUNT_FIRST.7": rf"{_AMOUNT}(?= ?{_POOL})",
    "TOTAL.6": (
        rf"(?:(?:pontos|points|pts|total)[:= ]*\d{{1,4}}(?: ?(?:ki|n|s|k))?"
        rf"|\d{{1,4}}(?:ki|n|s|k))(?: {POINT_WORD})?(?:,? {SCALE_WORD})?(?!\w)"
        rf"|\d{{1,4}} (?:pontos|points)(?=$|[,;.])"
    ),
    "DERIVED.6": r"(?:fa|fd|af|df|xp|pes?)(?:[:= ]*\d|\s?[:=] ?)[^\s,;|]*",
    "COMPANION.5": rf"{COMPANION}(?= ?[:-][^\n;()]{{0,80}}\b{STAT}[ :]*\d)",
    "LEVEL.4": r"(?:[x×] ?\d{1,3}|\d{1,3}[x×]?|(?-i:I{1,3}|IV|V))(?= ?(?:$|[\n,;.:(]|e ))",
    "AND.3": _AND,
    "MARK.2": rf"[,;.|•·\n]|[-/+](?!\d)|/(?=\d+ ?{_POOL})",
    "PHRASE": rf"{_WORD}(?: (?!{_AND}|[-/+](?: |$)|{_HEADING}){_WORD})*",
    "BRACKETED": r"\([^()]*\)",
    "VALUE": _VALUE,
    "AMOUNT": _AMOUNT,
    "POOL": _POOL,
    "TAIL": rf"(?:(?![;.] ?{_HEADING})[^\n])+",
    "INNER": r"[^()]+",
}

_PLAIN = str.maketrans("[]{}‐‑‒–—−", "()()------", "*`")
# Emoji and some scripts are spelt with these.
_JOINERS = "\u200c\u200d"
_MARKUP = re.compile(r"\|\||~~|(?<![^\W_])_+|_+(?![^\W_])")

_COST = rf"[-+]?\d(?: ?{POINT_WORD})?"
_COST_FIRST = re.compile(
    r"(?im)(^|[,;:|•] ?| e )"
    rf"(?:\( ?({_COST}) ?\)(?: ?[-:])?|([-+]\d|[-+]?\d ?{POINT_WORD}) ?[-:]) ?"
    r"(?!e )([^\W\d](?:(?! e \(| - )[^\n,;:()|•]){0,80}?)(?=\.?$|\. | e \(| - | ?[,;:()|•])"
)
_STATED_POOL = rf"(?:\d{{1,9}} ?{_POOL}|{_POOL}[ :=]*\d{{1,9}})"
# This matches pools in brackets after a stat, as in `PdF0 (5 PVs, 5 PMs)`.
_POOLS_IN_BRACKETS = re.compile(
    rf"(?i)(?<![^\W\d])({STAT}[ :=]*\d{{1,9}}) ?"
    rf"\(({_STATED_POOL}(?:(?:[,;]| ?/| e)? ?{_STATED_POOL})?)\)"
)


@dataclass(frozen=True)
class ListHeading:
    key: str


@dataclass(frozen=True)
class Number:
    label: str
    value: int
    typed: str
    asides: tuple[str, ...] = ()
    # A value that was written as two numbers needs a note of this kind.
    doubt: str | None = None


@dataclass(frozen=True)
class Total:
    typed: str
    label: str
    value: int


@dataclass(frozen=True)
class Derived:
    """A number that follows from the rest of the sheet or is not kept on it, such as FA or XP."""

    typed: str


@dataclass(frozen=True)
class Item:
    name: str
    details: tuple[str, ...] = ()
    # An item is open if its details end in words after a colon, which no bracket closes.
    is_open: bool = False

    def __str__(self) -> str:
        return self.name + f" ({', '.join(self.details)})" * bool(self.details)


@dataclass(frozen=True)
class Mark:
    sign: str


Part = ListHeading | Number | Total | Derived | Item | Mark


@v_args(inline=True)
class _Parts(Transformer[Token, object]):  # type: ignore[type-arg, unused-ignore]
    def start(self, *parts: Part | list[Number]) -> tuple[Part, ...]:
        return tuple(p for each in parts for p in (each if isinstance(each, list) else [each]))

    def heading(self, typed: Token) -> ListHeading:
        return ListHeading(HEADINGS[fold(re.split(r"[(:=]|\.(?! \w)| -", typed)[0])])

    def characteristic(
        self, label: Token, before: str | None, value: Token, upper: Token | None, *after: str
    ) -> Number:
        low = int(value.lstrip(":=.- "))
        asides = tuple(filter(None, (before and before.strip("( )"), *after)))
        doubt = None if not upper else "range" if upper.type == "RANGE" else "two-values"
        return Number(str(label), low, f"{label} {low}{upper or ''}", asides, doubt)

    def pool(self, label: Token, amount: Token, *asides: str) -> list[Number]:
        figures = [int(each) for each in re.split("[/-]", amount.replace(".", ""))]
        doubt = "range" if "-" in amount else "current" if len(set(figures)) > 1 else None
        value = figures[0] if doubt == "range" else max(figures)
        pools = ((HP, HP_WORD), (MP, MP_WORD))
        return [
            Number(key, value, f"{label} {amount}", asides, doubt)
            for key, word in pools
            if re.search(rf"(?i)\b{word}\b", label)
        ]

    def counted_pool(self, amount: Token, label: Token, *asides: str) -> list[Number]:
        return self.pool(label, amount, *asides)

    def total(self, typed: Token) -> Total:
        label, digits = re.findall(r"([a-zA-Z]*)\W*(\d+)", typed)[0]
        return Total(str(typed), label or "points", int(digits))

    def derived(self, typed: Token) -> Derived:
        return Derived(str(typed))

    def companion(self, name: Token, tail: Token) -> Item:
        return Item(str(name), (tail.strip(" :-."),))

    def item(self, name: Token, *details: str) -> Item:
        is_open = bool(details) and isinstance(details[-1], Token) and details[-1].type == "PHRASE"
        return Item(str(name), tuple(filter(None, map(str, details))), is_open)

    def gloss(self, phrase: Token | None) -> str:
        return phrase or ""

    def aside(self, *pieces: str) -> str:
        inner = (each if isinstance(each, Token) else f" ({each}) " for each in pieces)
        return re.sub(r" (?=[,;.])", "", " ".join("".join(inner).split())).strip(" ,;")

    nested = aside

    def mark(self, sign: Token) -> Mark:
        return Mark("e" if sign.type == "AND" else str(sign))


@cache
def _parser() -> Lark:
    terminals = (
        "{}: /{}/i".format(name, pattern.replace("/", r"\/"))
        for name, pattern in _TERMINALS.items()
    )
    return Lark("\n".join([_RULES, *terminals]), parser="lalr", transformer=_Parts())


def tidy(text: str) -> str:
    """Returns the text with one kind of bracket, dash and space, and without markdown."""
    shown = "".join(
        char for char in text if char.isprintable() or char.isspace() or char in _JOINERS
    )
    bare = _MARKUP.sub("", normalize("NFC", shown).translate(_PLAIN))
    lines = "\n".join(" ".join(line.split()) for line in bare.strip().splitlines())
    lines = _POOLS_IN_BRACKETS.sub(r"\1; \2", lines)
    return _COST_FIRST.sub(_cost_last, abbreviations.written_out(lines)).replace(" - (", " (")


def _cost_last(found: re.Match[str]) -> str:
    """Rewrites `(2) Voo` as `Voo (2)`, except in a trait's details."""
    before = found.string[: found.start() + 1]
    if before.count("(") > before.count(")") and found[1]:
        return found[0]
    return f"{found[1]}{found[4]} ({found[2] or found[3]})"


def parse(text: str) -> tuple[Part, ...]:
    return _parse(text, catalogue.current())


@lru_cache(maxsize=256)
def _parse(text: str, _known: Catalogue) -> tuple[Part, ...]:
    """The catalogue is part of the cache's key, since it decides what abbreviations stand for."""
    if len(text) > LONGEST_PASSAGE:
        raise Refusal("traits-unwieldy", limit=LONGEST_PASSAGE)
    text = tidy(text)
    try:
        parts: tuple[Part, ...] = _parser().parse(text)  # type: ignore[assignment]
    except UnexpectedInput as error:
        at = max(0, (error.pos_in_stream or 0) - 40)
        code = "traits-unreadable" if text.count("(") == text.count(")") else "traits-brackets"
        raise Refusal(code, typed=text[at : at + 80]) from None
    return parts
