"""What `/lookup` says of a trait or a spell, in Discord's markup."""

import re
from collections.abc import Iterator

from bot.text.language import N_, _, ngettext
from bot.text.markup import bold, escape
from bot.text.systems.defenders import ability_summaries, glossary, spells
from bot.text.systems.defenders.descriptions import ABOUT
from bot.text.systems.lookup import Definition, Lookup
from rules.defenders import catalogue, skills
from rules.defenders.abilities import Ability
from rules.defenders.catalogue import Catalogue
from rules.defenders.settings import TOUCH_DICE
from rules.house import HouseRules

KINDS = {
    "advantage": N_("Advantage"),
    "disadvantage": N_("Disadvantage"),
    "race": N_("Race"),
    "skill": N_("Perícia"),
    "spell": N_("Spell"),
    "option": N_("Option"),
    "manoeuvre": N_("Manoeuvre"),
}
SOURCES = N_(
    "The numbers come from players' transcriptions of 3D&T Alpha, and the words are my own."
)
_OWN = N_("This server wrote this ability, and its managers can change it.")

_KNOWN_BY = {
    "everyone": N_("everyone has it"),
    "caster": N_("every caster knows it"),
}
# This matches the details or the level that a sheet writes after a trait's name.
_AFTER_A_NAME = re.compile(r"[(:\[].*|\s(x?\d+|I+)\s*$")


class DefendersLookup(Lookup):
    def glossary(self, house: HouseRules) -> list[Definition]:
        return glossary.definitions(house)

    def entries(self, typed: str, house: HouseRules) -> list[list[str]]:
        known = catalogue.of_server(house.abilities)
        return [list(_entry(key, known, house)) for key in _keys(typed, known)]

    def credit(self, typed: str, house: HouseRules) -> str:
        """Says who wrote the entries of that name, which may be both the server and Riposte."""
        known = catalogue.of_server(house.abilities)
        sources = (_OWN if known.is_own(key) else SOURCES for key in _keys(typed, known))
        return " ".join(map(_, dict.fromkeys(sources)))

    def suggestions(self, typed: str, house: HouseRules) -> list[tuple[str, str]]:
        """Until something is typed, it suggests only the server's own abilities."""
        known = catalogue.of_server(house.abilities)
        if typed.strip():
            keys = known.near(_bare_name(typed, known) or typed)
        else:
            keys = list(filter(known.is_own, known.abilities))
        return [(_label(known.abilities[key]), known.abilities[key].name) for key in keys]


def _keys(typed: str, known: Catalogue) -> list[str]:
    return known.keys_of(typed) or known.keys_of(_bare_name(typed, known))


def _bare_name(typed: str, known: Catalogue) -> str:
    return known.present_name(_AFTER_A_NAME.sub("", typed))


def _label(ability: Ability) -> str:
    return " · ".join([*ability.names[:2], _(KINDS[ability.kind])])


def _entry(key: str, known: Catalogue, house: HouseRules) -> Iterator[str]:
    ability = known.abilities[key]
    yield "### " + escape(" · ".join(ability.names[:2]))
    yield " · ".join(filter(None, (_kind(ability, known), price(ability), _source(key, known))))
    if facts := spells.facts(ability):
        yield " · ".join(facts) + f" {_('(one source)')}" * ability.one_source
    yield _status(key, known)
    if known.is_own(key):
        yield from filter(None, [escape(" ".join(ability.about.split()))])
    else:
        yield _(ABOUT[key])
    # The descriptions of Riposte's earlier abilities give their numbers themselves.
    if known.is_own(key) or catalogue.is_recent(key):
        yield from (f"- {escape(line)}" for line in ability_summaries.lines(ability))
    if ability.actions and ability.cost and catalogue.is_recent(key) and not known.is_own(key):
        yield "-# " + _("These numbers rest on one source, so check the book where it matters.")
    if any(each.house_dice for each in ability.actions):
        dice = TOUCH_DICE.value(house)
        yield _("Here a die is rolled for each MP.") if dice else _("Here the MP are added.")
    if options := [each.name for each in known.abilities.values() if each.of == key]:
        yield _("Options: {names}.", names=escape(", ".join(options)))


def _kind(ability: Ability, known: Catalogue) -> str:
    if ability.of:
        return _("Option of {name}", name=bold(known.abilities[ability.of].name))
    return _(KINDS[ability.kind])


def price(ability: Ability) -> str:
    if ability.known_by:
        return _(_KNOWN_BY[ability.known_by])
    if ability.points is None:
        return "" if ability.kind == "spell" else _("no price of its own")
    if ability.points_to is not None:
        points = _("{least} to {most} points", least=ability.points, most=ability.points_to)
    else:
        points = ngettext(
            "{points} point", "{points} points", abs(ability.points), points=ability.points
        )
    if ability.kind == "skill" and ability.points > 1:
        return _("{points}, or 1 for any three specialisations", points=points)
    if ability.levels > 1:
        return _("{points} a level, up to level {most}", points=points, most=ability.levels)
    return points


def _source(key: str, known: Catalogue) -> str:
    if not known.is_own(key):
        return ""
    if former := catalogue.BUILT_IN.abilities.get(key):
        return _("this server's own, in place of {name}", name=former.name)
    return _("this server's own")


def _status(key: str, known: Catalogue) -> str:
    ability = known.abilities[key]
    if ability.story:
        return "✅ " + _(
            "Riposte plays it once it is switched on for a match, since it depends on the story."
        )
    if ability.is_cast_by_name:
        return "📝 " + _(
            "Riposte takes its MP and keeps it by name, and the game master rules on what it does."
        )
    if ability.partly:
        return "✅ " + _("Riposte plays the numbers below, and the game master rules on the rest.")
    if ability.played:
        return "✅ " + _("Riposte plays it in fights.")
    if ability.kind == "skill" or skills.bears_on_tests(key, known):
        return "🎲 " + _("Riposte plays it in `/check`, and not in fights.")
    if ability.holds:
        return "📝 " + _(
            "Riposte plays the traits that a sheet lists after it, in brackets, and adds nothing "
            "by itself."
        )
    return "📝 " + _("Riposte keeps it on a sheet, and does not play it.")
