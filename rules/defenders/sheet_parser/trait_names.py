"""Turns one item of a list into a trait, with its name, level, details and stated cost."""

import re
from dataclasses import replace

from rules.defenders import catalogue, points, traits
from rules.defenders.abilities import Ability
from rules.defenders.catalogue import stem
from rules.defenders.sheet_parser.grammar import Item
from rules.defenders.sheet_parser.vocabulary import HP_WORD, MP_WORD, POINT_WORD, STATED
from rules.defenders.traits import LEVEL, key_for, level_of
from rules.sheet import Note, Trait

SPECIAL_ATTACK = "ataque-especial"

# These are written with their subject and no brackets: Código de Honra dos Heróis.
_WITH_SUBJECT = {
    *("codigo-de-honra", "insano", "devocao", "maldicao", "dependencia", "fetiche"),
    *("deficiencia-fisica", "restricao-de-poder", "ambiente-especial", "inimigo", "arena"),
}
_POOL_EXTRAS = ("pontos-de-vida-extras", "pontos-de-magia-extras")
_TIMES = r"(?:[x×] ?\d{1,3}|\d{1,3} ?[x×])"
_LEADING_TIMES = re.compile(r"(?i)(\d{1,3} ?[x×]) (.+)")

_LEADING_COST = re.compile(rf"(?i)([-+]\d(?: ?{POINT_WORD})?|\d ?{POINT_WORD}) (?!d[aeo] )(\D.*)")
_TRAILING_TIMES = re.compile(rf"(?i)(.+?) ({_TIMES})")
_TRAILING_COST = re.compile(rf"(?i)(.+?) ([-+]\d{{1,3}}|[-+]?\d{{1,3}} ?{POINT_WORD})")
_LEAD_IN = re.compile(r"(?i)(?:possui|tem|conhece|mais|além de|has|knows|plus) (.+)")
_LINKS = re.compile(r"(?i)^(?:contra|against|to|vs|ao?|à|em|por|d[aeo]s?) ")
_MOST_WORDS_IN_A_KNOWN_NAME = 8


def trait_of(item: Item, kind: str | None, notes: list[Note]) -> Trait:
    """The item's details may end in an explanation, which is kept and not read."""
    *before, last = item.details or ("",)
    last, explanation = traits.split_explanation(last)
    trait = _trait_of(replace(item, details=tuple(filter(None, (*before, last)))), kind, notes)
    return replace(trait, details=", ".join(filter(None, (trait.details, explanation))))


def _trait_of(item: Item, kind: str | None, notes: list[Note]) -> Trait:
    name, details = _apart(item, kind)
    key = key_for(name, kind)
    if not key and (led := _LEAD_IN.fullmatch(item.name)):
        bare = replace(item, name=led[1])
        if key_for(_apart(bare, kind)[0], kind):
            return _trait_of(bare, kind, notes)
    if not key:
        rest, times = _taken(", ".join(details), _TIMES)
        return Trait(name, None, level_of(times) if times else 1, rest, kind)
    ability = catalogue.current().abilities[key]
    # A server's own ability keeps its heading, since nothing else will tell its kind if the server
    # removes it. So does a kind of monster, whose heading says whether it is a race.
    is_monster = catalogue.is_recent(key) and ability.kind == "race"
    heading = None if key in catalogue.BUILT_IN.abilities and not is_monster else kind
    trait = Trait(ability.name, key, details=", ".join(details), kind=heading)
    if not traits.takes_style(ability) and STATED.search(trait.details):
        # The details are someone else's sheet, so the points and levels in them are not this
        # trait's.
        return trait
    rest, level = _taken(trait.details, rf"(?!\d+(?:$|[,;])){LEVEL}")
    trait = replace(trait, level=level_of(level) if level else 1, details=rest)
    return _priced(_without_own_bonus(trait), ability, str(item), notes)


def _apart(item: Item, kind: str | None) -> tuple[str, list[str]]:
    """Returns the name alone and the details, which gain whatever else was written in the name."""
    name, details = item.name, list(item.details)
    if details and stem(details[0]) and key_for(f"{name} {details[0]}", kind):
        return f"{name} {details[0]}", details[1:]
    if found := _LEADING_TIMES.fullmatch(name) or _LEADING_COST.fullmatch(name):
        name, details = found[2], [*details, found[1]]
    for suffix in (_TRAILING_COST, _TRAILING_TIMES):
        if found := suffix.fullmatch(name):
            name, details = found[1], [*details, found[2]]
    words = name.split()
    for length in range(min(len(words), _MOST_WORDS_IN_A_KNOWN_NAME), 0, -1):
        key = key_for(" ".join(words[:length]), kind)
        if key and (length == len(words) or stem(words[length - 1])):
            more = _qualifiers(key, words[length:])
            if more is not None:
                return " ".join(words[:length]), [*more, *details]
    return name, details


def _qualifiers(key: str, words: list[str]) -> list[str] | None:
    """Returns the words after a known name as details, or None if they make it another name."""
    ability, rest, levels = catalogue.current().abilities[key], " ".join(words), []
    if found := re.search(rf"(?i)^{LEVEL}(?!\S)|(?<!\S){LEVEL}$", rest):
        is_cost = ability.levels == 1 and found[0].isdigit()
        levels = [found[0] if is_cost else f"x{level_of(found[0])}"]
        rest = (rest[: found.start()] + rest[found.end() :]).strip()
    subject = _LINKS.sub("", rest)
    if subject and key not in _WITH_SUBJECT and not qualifies(Trait("", key), subject):
        return None
    return [*filter(None, [subject]), *levels]


def qualifies(trait: Trait, text: str) -> bool:
    """Tells whether the words are all of the sort that this trait's details list."""
    if not (ability := catalogue.ability_with(trait.key)):
        return False
    if trait.key == traits.SENSES:
        return bool(traits.sense_of(text))
    takes_types = any(each.listed for each in ability.bonuses) or "elementalist" in ability.states
    known = catalogue.current()
    if not (
        takes_types
        or traits.takes_style(ability)
        or traits.options(replace(trait, details=text), known)
    ):
        return False
    words = f" {stem(re.sub(r'(?i)poder de fogo', 'pdf', text))} "
    for key in traits.options(replace(trait, details=text), known):
        for name in known.abilities[key].names:
            words = words.replace(f" {stem(name)} ", " ")
    named = [traits.listed(word) for word in re.sub(r"\+\d+", "", words).split()]
    styles = {(style,) for style in traits.TYPES}
    return all(named) and (takes_types or styles.issuperset(named))


def _taken(details: str, pattern: str) -> tuple[str, str | None]:
    """Finds the first piece that wholly matches. Returns the other details, and that piece."""
    found = re.search(rf"(?i)(?:^|[,;] ?)({pattern})(?=$|[,;])", details)
    if not found:
        return details, None
    return (details[: found.start()] + details[found.end() :]).strip(" ,;"), found[1]


def _without_own_bonus(trait: Trait) -> Trait:
    """`F+4` after Ataque Especial only says what it does, and so gives its level."""
    if trait.key in ("arena", "inimigo"):
        return replace(trait, details=_taken(trait.details, r"H ?\+ ?2")[0])
    if trait.key in _POOL_EXTRAS:
        rest, extra = _taken(trait.details, rf"\+?[1-9]\d?0(?: ?(?:{HP_WORD}|{MP_WORD}))?")
        if extra and trait.level == 1:
            return replace(trait, level=level_of(extra) // 10, details=rest)
    bonus = re.search(r"(?i)\b(F|PdF|Força) ?\+ ?([1-9]?[2468]|[1-9]0)\b", trait.details)
    if trait.key == SPECIAL_ATTACK and bonus and trait.level in (1, int(bonus[2]) // 2):
        details = trait.details.replace(bonus[0], bonus[1])
        return replace(trait, level=int(bonus[2]) // 2, details=details)
    return trait


def _priced(trait: Trait, ability: Ability, typed: str, notes: list[Note]) -> Trait:
    """A stated cost is kept where the price varies, and gives the level where there are levels."""
    rest, cost = _taken(trait.details, points.COST)
    known = catalogue.current()
    if cost is None or ability.points_to is not None or points.has_stated_price(trait, known):
        return trait
    bare, stated = replace(trait, details=rest), points.stated_cost(cost) or 0
    levels = (
        range(1, ability.levels + 1) if trait.level == 1 else range(trait.level, trait.level + 1)
    )
    at_that_price = (
        n for n in levels if abs(points.price(replace(bare, level=n), known)) == abs(stated)
    )
    # A bare number that is no level's price can only be the level itself.
    level = next(at_that_price, stated if cost.isdecimal() and stated in levels[1:] else None)
    if level is None:
        notes.append(Note("price", typed, value=points.price(bare, known)))
    elif level != trait.level:
        notes.append(Note("level", typed, value=level))
    return replace(bare, level=level or trait.level)
