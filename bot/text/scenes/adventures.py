"""The text of a party's health, and of its healing, rests and other changes between fights."""

from collections.abc import Iterable

from bot.model.adventures import (
    Adjusted,
    CameBackHurt,
    FightReopened,
    FightRevised,
    Healed,
    Rested,
    RoleWoundChange,
    SheetChanged,
)
from bot.model.scenes import Scene
from bot.text.fights.narration import NarratedLine, Narrator
from bot.text.language import N_, _
from bot.text.systems import wording_of
from rules.house import HouseRules
from rules.sheet import HP, Pools
from rules.state import Match
from rules.wounds import NamedCondition, Rest

RESTS = {
    Rest.SHORT.value: N_("Two hours' rest"),
    Rest.CAMP.value: N_("A night in the wild"),
    Rest.SHELTER.value: N_("Eight hours in shelter"),
}


def health(mode: str, left: Pools, most: Pools) -> str:
    return " · ".join(f"{pool_name(mode, pool)} {left[pool]}/{most[pool]}" for pool in left)


def pool_name(mode: str, pool: str) -> str:
    return _("HP") if pool == HP else wording_of(mode).pool(pool)


def condition_name(mode: str, condition: str) -> str:
    return _(wording_of(mode).marks[condition])


def named_condition(condition: NamedCondition) -> str:
    if condition.elsewhere:
        return _("keeping up {name}", name=condition.name)
    if condition.keeper is None:
        return condition.name
    return _("{name} (sustained)", name=condition.name)


def healed(happening: Healed, scene: Scene) -> list[NarratedLine]:
    narrator = Narrator(Match(happening.shifts[0].mode, HouseRules(), ()), scene.names)
    told = [line for event in happening.events for line in narrator.lines(event)]
    ruling = NarratedLine(_("The game master says what comes of it."), "⚖️")
    return [*told, ruling] if happening.needs_ruling else told


def rested(happening: Rested, scene: Scene) -> list[NarratedLine]:
    rested = (each for each in happening.shifts if each.left)
    outcomes = (_after_rest(each, scene.seats[each.role].name) for each in rested)
    ended = (
        NarratedLine(_("{part} ends for {name}.", part=part, name=scene.names[each.role]), "🌀")
        for each in happening.shifts
        for part in each.change.ended
    )
    return [NarratedLine(_(RESTS[happening.rest]), "⛺", "result"), *outcomes, *_once(ended)]


def adjusted(happening: Adjusted, scene: Scene) -> list[NarratedLine]:
    return _once(
        line
        for each in happening.shifts
        for line in _adjustment_lines(each, scene.seats[each.role].name)
    )


def _once(lines: Iterable[NarratedLine]) -> list[NarratedLine]:
    """Drops repeats, since a change of named conditions is stored once for each system."""
    return list(dict.fromkeys(lines))


def sheet_changed(happening: SheetChanged, scene: Scene) -> list[NarratedLine]:
    shift = happening.shift
    name = scene.seats[shift.role].name
    if happening.in_fight:
        return [
            NarratedLine(_("{name}'s sheet has changed. That counts after the fight.", name=name))
        ]
    changed = _("{name}'s sheet has changed.", name=name)
    return [NarratedLine(f"{changed} {_health_line(shift, name, shift.left)}")]


def came_back_hurt(happening: CameBackHurt, scene: Scene) -> list[NarratedLine]:
    shift = happening.shift
    return [NarratedLine(_health_line(shift, scene.seats[shift.role].name, shift.left))]


def fight_reopened(happening: FightReopened, scene: Scene) -> list[NarratedLine]:
    text = _(
        "Match {id} is open again, with its fighters as they were then. What has happened to them "
        "since, such as healing and rest, counts again when it ends.",
        id=happening.match,
    )
    return [NarratedLine(text, "⚖️")]


def fight_revised(happening: FightRevised, scene: Scene) -> list[NarratedLine]:
    text = _("Match {id} has a new ending, and all that followed it counts.", id=happening.match)
    now = (_health_line(each, scene.seats[each.role].name, each.left) for each in happening.shifts)
    return [NarratedLine(text, "⚖️"), *map(NarratedLine, now)]


def _after_rest(shift: RoleWoundChange, name: str) -> NarratedLine:
    if not shift.left[HP]:
        return NarratedLine(_("{name} is at 0 HP, and rest does not help.", name=name))
    return NarratedLine(_health_line(shift, name, shift.left))


def _adjustment_lines(shift: RoleWoundChange, name: str) -> list[NarratedLine]:
    told = [_health_line(shift, name, shift.change.to)] if shift.change.to else []
    gained, lifted = (
        N_("{name} now has the condition “{condition}”."),
        N_("{name} is rid of the condition “{condition}”."),
    )
    changes = [
        *((condition_name(shift.mode, key), on) for key, on in shift.change.conditions.items()),
        *((each, False) for each in shift.change.ended),
        *((each.name, True) for each in shift.change.gained),
    ]
    told += [_(gained if on else lifted, name=name, condition=each) for each, on in changes]
    return [NarratedLine(each, "⚖️") for each in told]


def _health_line(shift: RoleWoundChange, name: str, left: Pools) -> str:
    return _(
        "{name} is now at {health}", name=name, health=health(shift.mode, left, shift.change.most)
    )
