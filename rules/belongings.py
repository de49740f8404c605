"""Reads the items and the money that someone has written down, in any game."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from functools import lru_cache

from rules import graphemes
from rules.names import fold, key

LONGEST_NAME = 60
LONGEST_NOTE = 200
MOST_ITEMS = 50
MOST_OF_AN_ITEM = 9_999
MOST_MONEY = 999_999_999

_COINS = (
    r"(?:(?:moedas?|pecas?|tibar(?:es)?)(?: de ouro)?|(?:de )?ouros?|dinheiro|creditos?|reais"
    r"|(?:gold )?(?:coins?|pieces?)|gold|money|credits?|po|mo|to|gp|[a-z]{0,2}\$|[€£¥])"
)
# A full stop or a comma before exactly three digits groups thousands, since coins have no parts.
_NUMBER = r"(?P<number>[0-9]{1,3}(?:[., ][0-9]{3}){1,3}|[0-9]{1,12})(?:[.,]00?)?"
_SUM = re.compile(
    rf"(?:(?P<before>{_COINS}):? ?)?{_NUMBER}(?P<thousands> ?(?:mil|k)\b)? ?x? ?(?P<after>.*)"
)
_COIN = re.compile(_COINS)
_OTHER_COIN = re.compile(r"[^\W\d_]{2,}+(?: [^\W\d_]++){0,3}+")
_COUNTED = [
    re.compile(each, re.IGNORECASE)
    for each in (
        rf"{_NUMBER}(?:[x×] | ?× ?)(?P<name>.+)",
        rf"{_NUMBER}(?: x |(?-i:x(?=[A-ZÀ-Ý]))| )(?P<name>[^\W\d].*)",
        rf"[x×]{_NUMBER} (?P<name>.+)",
        rf"(?P<name>.+?)(?: x| ?×|:) ?{_NUMBER}",
        rf"(?P<name>.+?) ?[(\[][x×]? ?{_NUMBER} ?[x×]?[)\]]",
        rf"(?P<name>.+?) {_NUMBER} ?[x×]",
    )
]
_BRACKETS = re.compile(r"\([^()]*+\)|\[[^\[\]]*+\]")
_SEPARATOR = re.compile(r"[;|•]|(?<![0-9]),|,(?![0-9])| / ")
_AND = re.compile(r" (?:e|and) ")
_EXPLAINED = re.compile(r": (?![0-9]++$)| [-–—] ")
_ENDINGS = (
    *(("oe", "ao"), ("ae", "ao"), ("ai", "al"), ("ei", "el"), ("m", "n")),
    *(("re", "r"), ("ze", "z"), ("che", "ch"), ("xe", "x"), ("ie", "y")),
)
_NOTHING = frozenset({"", "nenhum", "nenhuma", "nada", "none", "nothing", "n/a", "vazio"})


@dataclass(frozen=True, slots=True)
class Possession:
    name: str
    amount: int = 1
    note: str = ""


@dataclass(frozen=True, slots=True)
class Belongings:
    items: tuple[Possession, ...] = ()
    # None means that no sum was given.
    money: int | None = None

    def __bool__(self) -> bool:
        return bool(self.items) or self.money is not None


def is_money(name: str) -> bool:
    """Tells whether a name is one that people give to coins, such as `Moedas` or `T$`."""
    return bool(_COIN.fullmatch(fold(name)))


@lru_cache(maxsize=1_024)
def item_key(name: str) -> str:
    """Returns a key that is the same for `Poção de Cura` and `poções de cura`. Keys are stored."""
    return " ".join(map(_singular, key(name).split()))


def read(text: str, left_out: list[str], *, is_purse: bool = False) -> Belongings:
    """Reads lines of items and sums, and adds to `left_out` whatever cannot be kept.

    In a purse the first sum is money whatever its coin, and sums in other coins become items.
    """
    listed, purse = [], Belongings()
    for piece in _pieces(text):
        money = sum_in(piece, any_coin=is_purse and purse.money is None)
        item = counted(piece) if money is None else None
        if money is not None:
            purse = added(purse, Belongings(money=money), left_out)
        elif item and (not is_purse or sum_in(piece, any_coin=True)):
            listed.append(item)
        else:
            left_out.append(piece)
    return added(purse, Belongings(tuple(listed)), left_out)


def sum_in(text: str, *, any_coin: bool = False) -> int | None:
    """Returns the amount in `1.200 Moedas` or `T$ 50`. With `any_coin`, a bare number is a sum."""
    if not (found := _SUM.fullmatch(fold(_BRACKETS.sub("", text)))):
        return None
    coin = found["after"]
    is_any = (any_coin or found["before"]) and not coin
    if is_any or _COIN.fullmatch(coin) or (any_coin and _OTHER_COIN.fullmatch(coin)):
        return _number(found) * (1_000 if found["thousands"] else 1)
    return None


def added(held: Belongings, more: Belongings, left_out: list[str]) -> Belongings:
    """Adds up namesakes and sums. Whatever would pass a limit goes to `left_out`."""
    items = {item_key(each.name): each for each in held.items}
    for each in more.items:
        before = items.get(item_key(each.name))
        whole = replace(before, amount=before.amount + each.amount) if before else each
        if whole.amount <= MOST_OF_AN_ITEM and (before or len(items) < MOST_ITEMS):
            items[item_key(each.name)] = whole
        else:
            left_out.append(label(each))
    money = held.money
    if more.money is not None and (money or 0) + more.money > MOST_MONEY:
        left_out.append(str(more.money))
    elif more.money is not None:
        money = (money or 0) + more.money
    return Belongings(tuple(items.values()), money)


def together(every: Iterable[Belongings]) -> Belongings:
    """Adds them all up, as far as the limits allow."""
    whole = Belongings()
    for each in every:
        whole = added(whole, each, [])
    return whole


def label(item: Possession) -> str:
    return f"{item.amount}× {item.name}" if item.amount > 1 else item.name


def written(items: Iterable[Possession]) -> str:
    """Returns a line for each item, which `read` reads back."""
    return "\n".join(
        f"{each.amount}x {each.name}: {each.note}".removesuffix(": ") for each in items
    )


def possession(name: str, amount: int = 1, note: str = "") -> Possession | None:
    """Returns a tidy item. What a long name has in brackets, or has too much, joins the note."""
    name, note = _tidy(name), _tidy(note)
    if len(name) > LONGEST_NAME:
        head = graphemes.head(name, LONGEST_NAME)
        head = head.partition(" (")[0] if " (" in head else head.rpartition(" ")[0] or head
        name, note = head, f"{name.removeprefix(head).strip(' ()')} {note}".strip()
    if not (name and amount > 0):
        return None
    return Possession(name, amount, graphemes.head(note, LONGEST_NOTE))


def _pieces(text: str) -> Iterator[str]:
    for line in map(_tidy, text.splitlines()):
        masked = _masked(line)
        # What follows `Espada: ` explains the item, and may have commas of its own.
        explained = _EXPLAINED.search(masked)
        cuts = [each.span() for each in _SEPARATOR.finditer(masked)]
        if explained and not (cuts and cuts[0][0] < explained.start()):
            cuts = [each for each in cuts if masked[each[0]] == ";"]
        # `Arco e flechas` is one item, unless it ends a list or a number follows.
        for each in _AND.finditer(masked, cuts[-1][1] if cuts else 0):
            if not explained and (cuts or masked[each.end() :][:1].isdigit()):
                cuts.append(each.span())
        starts, ends = [0, *(end for _start, end in cuts)], [*(start for start, _end in cuts), None]
        pieces = (line[start:end].strip(" .\t") for start, end in zip(starts, ends, strict=True))
        yield from (each for each in pieces if fold(each).strip("-–—") not in _NOTHING)


def counted(piece: str) -> Possession | None:
    """Reads one item, with any amount and note that are written beside its name."""
    head, note = piece, ""
    if explained := _EXPLAINED.search(_masked(piece)):
        head, note = piece[: explained.start()], piece[explained.end() :]
    if found := next(filter(None, (each.fullmatch(head) for each in _COUNTED)), None):
        return possession(found["name"], _number(found), note)
    return possession(head, 1, note) if any(map(str.isalpha, head)) else None


def _singular(word: str) -> str:
    """Reduces a word and its plural to one form, which need not be a word itself."""
    if len(word) < 4:
        return word
    word = word.removesuffix("s")
    return next((word.removesuffix(old) + new for old, new in _ENDINGS if word.endswith(old)), word)


def _masked(text: str) -> str:
    """Blanks out whatever is between brackets, and keeps the text's length."""
    return _BRACKETS.sub(lambda found: "(" * len(found[0]), text)


def _number(found: re.Match[str]) -> int:
    return int(re.sub(r"\D", "", found["number"]))


def _tidy(text: str) -> str:
    kept = (each for each in text if each.isprintable() or each.isspace() or each == "\u200d")
    return " ".join("".join(kept).split())
