"""Works out from a post's prose which body part its attack is aimed at.

The result is only ever suggested to the writer, so a doubtful part is ranked low and not dropped.
"""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache

from rules.house import BodyPart
from rules.names import fold
from rules.tgt import anatomy
from rules.tgt.body import part_key

# A blow comes at the end of a post, so only this many of its last characters and mentions of body
# parts are read.
_MOST_CHARACTERS, _MOST_MENTIONS = 4_000, 24
# This many characters on each side of a mention are read to tell whose part it is.
_CONTEXT = 50
# Folding many accents in a row takes quadratic time, so a text is folded in chunks.
_CHUNK = re.compile(r".{1,200}(?!\S)|.{1,200}", re.DOTALL)
_WORD = re.compile(r"[a-z0-9]+")

# These are the ranks of a mention, from the likeliest aim to the least likely.
_AIMED, _STRUCK, _NAMED, _OWN = range(4)

_WHOSE = r"(?:\b(?:his|her|their|its|the|your|my|[ao]s?(?: (?:seu|sua)s?)?|seus?|suas?)|'s)"
_SIDE = r"(?:(?:left|right|own|free) )?"
_TOWARDS = r"(?:at|on|in|into|onto|across|for|down|to|towards?|against|through|under|between|over)"
# These words come before a part that is struck, as in "at his broad back" or "no ombro".
_BEFORE_STRUCK = re.compile(
    rf"(?:\b(?:{_TOWARDS}|(?:connect|collid|contact|conect|contato|choca)\w* (?:\w+ )?(?:with|com)"
    r"|(?:hit|strik|stab|slash|cut|kick|punch|bit|pierc|target|catch|smash)(?:e|e?s|ed|\w?ing)?"
    r"|contra|para|(?:acert|ating|golpei|mir|cort|chut|soc|mord|perfur|atac|esmag)(?:a|e|ou|[aei]ndo))"
    rf" (?:the )?\S*{_WHOSE}|\b(?:n[oa]s?|aos?|pel[oa]s?|em)(?: (?:seu|sua)s?)?) (?:\w+ )?$"
)
# These words come before a part that strikes, or at which the writer only feints.
_BEFORE_OWN = re.compile(
    r"\b(?:with|com|feint\w* \w+|(?:driv|swing|swung|slam|ram|thrust|throw|bring|us|plant|whip"
    r"|sink)(?:e|e?s|ed|\w?ing)?|(?:crav|enfi|us|gir|lanc|jog|estic)(?:a|ou|ando))"
    rf" {_WHOSE} {_SIDE}$|\bfint\w+ \w+ $|(?:^|[.,;:!?] |\b(?:as|while) )\W*{_WHOSE} {_SIDE}$"
)
# A clause with one of these words tells of a blow, and not of a stance or an old wound.
_BLOW = re.compile(
    r"(?<!the )(?<!do )\b(?:at|(?:aim|hit|strik|stab|slash|slic|cut|kick|punch|pierc|smash|hack"
    r"|chop|cleav|thrust|swing|sweep|lung|jab|driv|bur[iy]|sink|plung|slam|crush|break|bit"
    r"|connect|collid)"
    r"(?:e|e?s|ed|\w?ing)?|(?:acert|ating|golpei|mir|cort|chut|soc|mord|perfur|fur|atac|estoc"
    r"|crav|enfi|enterr|esmag|quebr|rasg)(?:a|e|o|ou|[aei]u|[aei]r|[aei]ndo))\b"
)
_PRETENCE = re.compile(
    r"\b(?:not|instead|rather|nao|em vez|(?:feint|pretend(?:s|ed|ing)|fak|ignor|fing|fint)\w*"
    r"|(?:look|glanc|glar|star)(?:e|e?s|ed|ing)?)\b"
)
_CLAUSE_BREAK = re.compile(r"[.,;:!?]| (?:and|but|then|as|while|e|mas|enquanto) ")
# In "the back of his hand" and "boca do estômago", only the second word names the part.
_OF = re.compile(rf" (?:of {_WHOSE}|d[oa]s?) {_SIDE}")
_CONTACT = re.compile(r"\b(?:connect|collid|contact|conect|contato|choca)")
# These turns of phrase name no part at all, or one that is plainly the writer's.
_BEFORE_IDIOM = re.compile(
    r"\b(?:(?:shakes|nods|tilts|raises|lifts|lowers|ducks|clears|sets|clenches|rubs|wipes"
    rf"|balanca|sacode|inclina|ergue|levanta|abaixa) {_WHOSE}|my|meus?|minhas?|sorriso no|frio na)"
    rf" {_SIDE}$"
)
_IDIOM = re.compile(
    rf"\bin (?:(?:his|her|their|my|one|each) )?{_SIDE}hands?\b|\bheads\b|\bhead-on\b|-foot\b"
    rf"|\bon the other hand\b|\bto {_WHOSE} feet\b|\b(?:de|em) pe\b|\b(?:em|nas) maos\b"
    r"|\bbare hands\b|\bmaos nuas\b|\bcorpo a corpo\b|\bcara a cara\b"
)
# Fighters step back and eye each other, so these words name a part only if it is somebody's.
_ENGLISH = frozenset(("back", "face", "eye", "side", "heart", "temple", "body", "palm"))
_AMBIGUOUS = _ENGLISH | {"cara", "olho", "testa"}
_BEFORE_SOMEBODYS = re.compile(rf"(?:\b(?:his|her|their|its|the|your|os?|seus?|suas?)|'s) {_SIDE}$")


# The same prose is read before a change, after it, and again for the prompt.
@lru_cache(maxsize=16)
def named_in(text: str, parts: tuple[BodyPart, ...]) -> tuple[BodyPart, ...]:
    """Returns the parts that the text names or comes near, the likeliest aim first."""
    folded, ranks = _ending(text), dict[BodyPart, tuple[int, int, int]]()
    mentions = list(_mentions(folded, parts))[-_MOST_MENTIONS:]
    starts = {start for start, _end, _meant in mentions}
    for start, end, meant in mentions:
        if (rank := _rank(folded, start, end)) is None:
            continue
        if (of := _OF.match(folded, end)) and of.end() in starts:
            rank = _OWN
        # A post tells of the last turn and sets the scene before it strikes, so what comes later
        # is likelier. Within one sentence, only a place such as "on his feet" gives way like that.
        sentence = max(folded.rfind(stop, 0, start) for stop in ".!?")
        order = (rank, -sentence, -start if rank == _STRUCK else start)
        for part in meant:
            ranks[part] = min(ranks.get(part, order), order)
    return tuple(sorted(ranks, key=ranks.__getitem__))


def _ending(text: str) -> str:
    """Returns the end of the text, folded so that case and accents do not matter."""
    folded = ""
    for chunk in reversed(_CHUNK.findall(text[-_MOST_CHARACTERS:])):
        if len(folded := f"{fold(chunk)} {folded}") > _MOST_CHARACTERS:
            break
    return folded


def _mentions(
    folded: str, parts: Sequence[BodyPart]
) -> Iterator[tuple[int, int, Sequence[BodyPart]]]:
    """Yields where each mention begins and ends, and the parts of the table that it may mean."""
    # A server's table may have names of several words, or in a script that has no spaces.
    phrases = {name: [part] for part in parts if not _WORD.fullmatch(name := fold(part.name))}
    longest_first = sorted(filter(None, phrases), key=len, reverse=True)
    pattern = "|".join([*map(re.escape, longest_first), _WORD.pattern])
    by_key = {part_key(part.name): [part] for part in parts}
    by_place = _by_place(parts)
    meanings = {
        word: phrases.get(word) or by_key.get(word) or _nearest(word, by_key, by_place)
        for word in set(re.findall(pattern, folded))
    }
    for found in re.finditer(pattern, folded):
        if meant := meanings[found[0]]:
            yield found.start(), found.end(), meant


def _by_place(parts: Sequence[BodyPart]) -> dict[str, list[BodyPart]]:
    """Groups a table's parts by place: Left Arm and Braço direito are both at "arm"."""
    found: dict[str, list[BodyPart]] = {}
    for part in parts:
        places = filter(None, map(anatomy.place_called, _WORD.findall(fold(part.name))))
        for place in dict.fromkeys(places):
            found.setdefault(place, []).append(part)
    return found


def _nearest(
    word: str, by_key: dict[str, list[BodyPart]], by_place: dict[str, list[BodyPart]]
) -> list[BodyPart]:
    if named := by_key.get(word.removesuffix("s")):
        return named
    if place := anatomy.place_called(word):
        return next(filter(None, map(by_place.get, anatomy.outward_from(place))), [])
    return []


def _rank(folded: str, start: int, end: int) -> int | None:
    """Ranks how likely this mention is to be the aim, or returns None if it is no part of a foe."""
    edge = max(0, start - _CONTEXT)
    idioms = _IDIOM.finditer(folded, edge, end + _CONTEXT)
    if any(each.start() <= start < each.end() for each in idioms):
        return None
    if _BEFORE_IDIOM.search(folded, edge, start):
        return None
    struck = _BEFORE_STRUCK.search(folded, edge, start)
    own = _BEFORE_OWN.search(folded, edge, start)
    is_own = own and not (struck and _CONTACT.match(struck[0]))
    if (word := folded[start:end].removesuffix("s")) in _AMBIGUOUS:
        # In "no back door", "no" is English and aims at nothing.
        aimed = struck and not (struck[0].startswith("no ") and word in _ENGLISH)
        somebodys = aimed or _BEFORE_SOMEBODYS.search(folded, edge, start)
        if is_own or not somebodys:
            return None
    clause = _CLAUSE_BREAK.split(folded[edge:start])[-1]
    if is_own or _PRETENCE.search(clause):
        return _OWN
    return _AIMED if _BLOW.search(clause) else _STRUCK if struck else _NAMED
