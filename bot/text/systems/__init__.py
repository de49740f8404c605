"""Finds each rule system's `Wording`, and writes out stats, pools and traits with it."""

from collections.abc import Mapping, Sequence

from bot.text.language import _, in_every_language
from bot.text.systems.defenders import wording as defenders
from bot.text.systems.tgt import wording as tgt
from bot.text.systems.wording import Wording
from rules import current_house
from rules.house import HouseRules
from rules.names import fold
from rules.registry import SYSTEMS, system_of
from rules.sheet import Pools, Stats, Traits

WORDINGS = {"tgt": tgt.WORDING, "3dt": defenders.WORDING}


def wording_of(mode: str) -> Wording:
    return WORDINGS[system_of(mode).key]


def missing_text(system: str) -> list[str]:
    """Lists whatever a system declares that its `Wording` has no text for."""
    rules, wording = SYSTEMS[system], WORDINGS[system]
    changes = [f"{each}-{how}" for each in rules.conditions for how in ("on", "off")]
    handled = [f"{each}-{how}" for each in rules.equipment.items for how in ("taken", "returned")]
    stats = [stat.key for stat in rules.stats]
    terms = [f"{key}-unrated" for key in rules.unrated_terms]
    terms += [f"{key}-game-master" for key in rules.game_master_terms]
    terms += [f"{rules.lobby_switch}-{how}" for how in ("on", "off") if rules.lobby_switch]
    needed = {
        "modes": [mode.key for mode in rules.modes],
        "settings": [setting.key for setting in (*rules.settings, *rules.match_settings)],
        "terms": terms,
        "stats": stats,
        "create_options": [*stats, *rules.trait_fields],
        "trait_fields": list(rules.trait_fields),
        "choices": list(rules.defending.answers),
        "stances": ["ask", "always", "never", "best"] if rules.defending.answers else [],
        "marks": list(rules.conditions),
        "happenings": changes,
        "rulings": changes + handled,
    }
    return [
        f"{t}[{key!r}]"
        for t, keys in needed.items()
        for key in keys
        if key not in getattr(wording, t)
    ]


def system_name(system: str) -> str:
    return WORDINGS[system].title


def mode_name(mode: str) -> str:
    return _(wording_of(mode).modes[mode])


def name_in(table: str, key: str, system: str | None = None) -> str:
    """Looks a key up in the named `Wording` table of `system`, or of the first system with it."""
    wordings = [WORDINGS[system]] if system else []
    tables = (getattr(wording, table) for wording in (*wordings, *WORDINGS.values()))
    return next((_(each[key]) for each in tables if key in each), key)


def stat_name(stat: str, system: str | None = None) -> str:
    return name_in("stats", stat, system)


def synonyms(typed: str) -> list[str]:
    """Returns what a choice, such as a body part, is called in every language."""
    names = (
        (key, in_every_language(message))
        for each in WORDINGS.values()
        for key, message in each.choices.items()
    )
    return next((each for key, each in names if fold(typed) in (key, *map(fold, each))), [])


def stat_list(system: str, stats: Stats) -> list[str]:
    wording = WORDINGS[system]
    return [f"{wording.stat(s.key)} {wording.level(stats, s.key)}" for s in SYSTEMS[system].stats]


def editable_stats(system: str, stats: Stats) -> str:
    """Writes a sheet's stats for a form, in a way that can be read back."""
    wording, lines = WORDINGS[system], []
    for stat in SYSTEMS[system].stats:
        # If the sheet reader does not know the translated word, the English one or the key is used.
        words = (wording.stat(stat.key), wording.stats[stat.key], stat.key)
        known = next(word for word in words if fold(word) in (stat.key, *stat.aliases))
        lines.append(f"{known} {stats.get(stat.key, 0)}")
    return "\n".join(lines)


def editable_pools(system: str, pools: Pools) -> str:
    """Writes only the pools that were set by hand, so that the others go on following the stats."""
    lines = []
    for pool in (each for each in SYSTEMS[system].hand_set if each.key in pools):
        word = WORDINGS[system].pool(pool.key)
        known = word if fold(word) in pool.aliases else pool.key.upper()
        lines.append(f"{known} {pools[pool.key]}")
    return "\n".join(lines)


def _trait_fields(system: str, traits: Traits, house: HouseRules | None) -> Mapping[str, str]:
    """Returns each field's text. Stored traits need their server's `house`; new ones do not."""
    rules = SYSTEMS[system]
    with current_house.use(house or current_house.get()):
        return rules.write_traits(rules.reread(traits, house) if house else traits)


def editable_traits(system: str, traits: Traits, house: HouseRules | None = None) -> str:
    wording, rules, lines = WORDINGS[system], SYSTEMS[system], []
    for key, text in _trait_fields(system, traits, house).items():
        labels = (wording.trait_field(key), wording.trait_fields[key])
        label = next(each for each in labels if fold(each) in rules.trait_fields[key])
        # Emptying the field's own line is how it is cleared, so the form always has that line.
        own, *others = _headed(system, key, label, wording.trait_text(key, text))
        lines += [own if own.startswith(f"{label}:") else f"{label}:\n{own}", *others]
    return "\n".join(lines)


def trait_list(
    system: str, traits: Traits, without: Sequence[str] = (), house: HouseRules | None = None
) -> list[str]:
    """Returns a sheet's traits as labelled lines of plain text, except for the fields `without`."""
    wording, fields = WORDINGS[system], _trait_fields(system, traits, house)
    return [
        line
        for key, text in fields.items()
        if text and key not in without
        for line in _headed(system, key, wording.trait_field(key), wording.trait_text(key, text))
    ]


def _headed(system: str, key: str, label: str, text: str) -> list[str]:
    """Returns a field's lines, each under the field's label unless it has a heading of its own."""
    rules, lines = SYSTEMS[system], []
    for line in text.split("\n"):
        heading, colon, rest = line.partition(": ")
        if not (
            colon and rules.layout and "(" not in heading and rules.layout.is_label(fold(heading))
        ):
            lines.append(f"{label}: {line}")
        else:
            lines.append(f"{label}: {rest}" if fold(heading) in rules.trait_fields[key] else line)
    return lines
