"""Reads the label after a roll, and refuses one that looks like more dice or a modifier."""

import re
import unicodedata

from rules.errors import Refusal
from rules.notation import advantage
from rules.notation.formula import Hint, Pool, Step
from rules.notation.limits import MAX_LABEL
from rules.notation.scanning import LETTER, Scanner


def _any_of(*patterns: str) -> re.Pattern[str]:
    return re.compile("|".join(patterns), re.I)


# Dice Maiden explodes once on a bare `e`, but in `1d20 e corre` it is Portuguese for "and".
_BARE_E = re.compile(rf"e(?!\w|[- ]{LETTER}| ?[<>=]* ?\d)|e (?={LETTER}{{1,2}}\d)", re.I)
# A label cannot start with any of these, since they are more likely meant as part of the roll.
_NOT_A_START = _any_of(
    # This matches a number or a misplaced sign, but not the `<` that starts a mention or an emoji.
    r"[\d.,;!%^=>)]|<(?![@#]|a?:)|\(\s*[-+\d]",
    # This matches any other sign before a number, except for quotes and pictorial emoji.
    r"[^\w\s<\[(\"'“‘«\U0001f000-\U0001faff]+ ?\(?\d+\b",
    # These match a modifier with its number. The second x is Cyrillic.
    r"(?:[a-zх]|k[a-z]|c[sf]|i[er]|i?rg|tl|d[sn]|[ex]o|ex|m(?:in?|ax?)|mod) ?[<>=≤≥]* ?\d",
    r"(?:[ep]|r[aor])[hl]? ?[<>=≤≥]* ?\d",
    # These match a modifier that needs no number, but not words such as `T-rex` or `p/ acertar`.
    rf"(?:[pstx]|(?-i:[bcdfr]))\b(?![-'’/.&] ?{LETTER})",
    r"(?:ie|r[or]|km|n[rs]|ul|daro|unsort|gbs?|hs[hkn]|wng|wwc?\d*|fitd|mnm|(?-i:cpr|s[ad]|dF))\b",
    # These modifiers are also ordinary words, so they may start a label if a phrase follows.
    rf"(?:ir?|t?aro)\b(?![-'’ ]{LETTER})",
    rf"explod(?:e|es|ing|ir|indo)\b(?! (?!(?:on|em|no) \d|dice|dados){LETTER})",
    # These English and Portuguese words ask for a change to the roll that comes before them.
    rf"(?:{advantage.WORDS}|re-?roll|rerr?ol(?:ar|e|a))(?!{LETTER})",
    r"(?:drop|keep) (?:the |\d|low|high|best|worst)",
    r"(?:manter|mantenha|descart(?:ar|e|a)) (?:os? )?(?:\d|maior|menor|melhor|pior)",
    r"(?:plus|minus|times|mais|menos|vezes|(?:divided|multiplied) by|(?:divid|multiplic)\w+ por)"
    r" \d",
)
_MORE_DICE = _any_of(
    # In `1d8 slashing + 1d6 fire`, the label would otherwise swallow the second die.
    r"\+|[-*/] ?\(?\d|\b(?:\d+d\d*|d\d+)(?:\b|k|d[hl]|[eirt]\w?\d)|\bd%|\b\d+df\b",
    # In `4d6 stats kh3`, the modifier is misplaced. With a capital it may be a name, like room T7.
    r"(?-i:\b(?:k[hl]?|d[hl]|i?[er]|r[or]|t|x)[<>=]*\d+\b)",
    r"\b(?:drop|keep) (?:the )?(?:low|high)est\b",
)


def read_label(scanner: Scanner, steps: list[Step]) -> str:
    if not scanner.next:
        return ""
    if not scanner.take_sign("#"):
        if scanner.text[scanner.place : scanner.place + 2] in (", ", ": "):
            scanner.take_sign(",:")
        _check_start(scanner)
        _check_rest(scanner, steps)
        if isinstance(steps[-1], Pool) and scanner.rest.startswith("e "):
            scanner.hint(Hint.AND)
    if len(scanner.rest) > MAX_LABEL:
        raise Refusal("roll-label-long", limit=MAX_LABEL)
    return scanner.rest


def _check_start(scanner: Scanner) -> None:
    label = _plain(scanner.text[scanner.place :])
    if _BARE_E.match(label):
        raise Refusal("roll-bare-e", place=scanner.place + 1)
    if scanner.place == scanner.end or _NOT_A_START.match(label):
        raise scanner.unreadable()


def _check_rest(scanner: Scanner, steps: list[Step]) -> None:
    text, start = scanner.text, scanner.place
    if more := _MORE_DICE.search(text, start) or advantage.request_in_label(text, start, steps):
        place = more.start()
        raise Refusal("roll-label-dice", typed=scanner.typed[place:], place=place + 1)


def _plain(text: str) -> str:
    """Normalises the text, so that `²`, `！` or an invisible character cannot hide a modifier."""
    if text.isascii():
        return text
    letters = unicodedata.normalize("NFKC", text)
    return "".join(each for each in letters if unicodedata.category(each) != "Cf").lstrip()
