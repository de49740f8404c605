"""Checks that the keys and names of a server's own abilities can be typed, stored and told apart.

It also checks that each option belongs to an ability which can take it.
"""

import re
from collections.abc import Mapping

from rules.defenders import catalogue, traits
from rules.defenders.abilities import Ability
from rules.defenders.catalogue import BUILT_IN, FORMER, Catalogue
from rules.defenders.combat import ability_use, attacks, improvised_moves, lasting_effects
from rules.defenders.combat.kit import STYLES
from rules.defenders.combat.scoring import OTHER_TYPE
from rules.defenders.custom_abilities.faults import Fault, Faults, Path, is_printable, shown
from rules.names import fold

# Two keys, joined, go into the id of a control, which holds 100 characters.
LONGEST_KEY = 24
MOVES = (
    attacks.DODGE,
    attacks.BLOCK,
    improvised_moves.KEY,
    ability_use.RELEASE,
    lasting_effects.EXPOSED.name,
)

_KEY = re.compile(r"[a-z0-9]+(-[a-z0-9]+)*")
# In a match, the keys of a trait's options stand beside these words in its details.
_DETAILS = (*traits.DAMAGE_TYPES, *traits.ELEMENTS, *STYLES, "magic", "nothing")
_RESERVED = (*MOVES, *traits.RESERVED, *_DETAILS)
# These characters separate the traits on a sheet, or would be escaped in a control's id.
_PUNCTUATION = re.compile(r"[,;:()\[\]%]")


def key_faults(key: str) -> Faults:
    if key in _RESERVED:
        yield Fault("abilities-reserved", (key,), typed=key)
    elif not (key in BUILT_IN.abilities or (_KEY.fullmatch(key) and len(key) <= LONGEST_KEY)):
        yield Fault("abilities-key", (key,), limit=LONGEST_KEY)


def faults(own: Mapping[str, Ability], unread: set[str]) -> Faults:
    """Yields the faults in the abilities' names and options.

    `unread` holds the keys of the abilities that failed the type checks, and so are not in `own`.
    """
    known = catalogue.with_own(own)
    places: dict[str, str] = {}
    for key, place in catalogue.places_of(own).items():
        ability = own[key]
        if place in places:
            yield Fault("abilities-clash", (key, "name"), typed=ability.name, other=places[place])
        elif (former := FORMER.abilities.get(place)) and former.known_by:
            yield Fault("abilities-common", (key,), name=former.name)
        else:
            places[place] = key
            yield from _names(key, place, known, places)
            if ability.of not in unread:
                yield from _options(key, place, known)


def _names(key: str, place: str, known: Catalogue, places: Mapping[str, str]) -> Faults:
    """Yields the faults in one ability's names. Of two names that clash, the later is at fault."""
    ability = known.abilities[place]
    paths: list[Path] = [(key, "name"), *((key, "aliases", n) for n in range(len(ability.aliases)))]
    for name, path in zip(ability.names, paths, strict=True):
        inherited = place in FORMER.keys_of(name)
        earlier = FORMER.keys_of(name) + [k for k in known.keys_of(name) if k in places]
        others = [places.get(each, each) for each in earlier if each != place]
        if not _is_plain(name):
            yield Fault("abilities-name", path, typed=shown(name))
        elif fold(name) in (*MOVES, OTHER_TYPE):
            yield Fault("abilities-reserved", path, typed=name)
        elif others and not inherited:
            yield Fault("abilities-clash", path, typed=name, other=shown(others[0]))


def _is_plain(name: str) -> bool:
    tidy = is_printable(name) and name == " ".join(name.split())
    return tidy and bool(catalogue.stem(name)) and not _PUNCTUATION.search(name)


def _options(key: str, place: str, known: Catalogue) -> Faults:
    ability = known.abilities[place]
    if ability.of:
        main = known.abilities.get(ability.of)
        if not main or main.of or main.known_by:
            yield Fault("abilities-of", (key, "of"), typed=shown(ability.of))
        elif not (main.actions and _go_together(main, ability)):
            yield Fault("abilities-option", (key, "of"), name=main.name, option_name=ability.name)
        return
    inherited = (a for k, a in known.abilities.items() if a.of == place and not known.is_own(k))
    if option := next((each for each in inherited if not _go_together(ability, each)), None):
        path = (key, "actions")
        yield Fault("abilities-option", path, name=ability.name, option_name=option.name)


def _go_together(main: Ability, option: Ability) -> bool:
    """Tells whether the option can be added to the main ability, which must only attack.

    An option with an effect cannot join an attack of several blows, since the effect brings its own
    amounts, which would become the number of blows.
    """
    leaves = any(each.effect for each in option.actions)
    return all(each.does == "attack" and not (leaves and each.blows) for each in main.actions)
