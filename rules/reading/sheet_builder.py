"""Turns a draft into a sheet of one system, or says why it cannot."""

from dataclasses import replace

from rules import current_house
from rules.errors import Refusal, about_system
from rules.reading import belonging_lines, vocabulary, words
from rules.reading.drafts import Draft, Entry, Found, Note, TextPassage
from rules.reading.vocabulary import HP, POINTS, known
from rules.registry import SYSTEMS
from rules.sheet import Pools, Sheet, Stats, Traits
from rules.system import System

WHICH_SYSTEM = "import-which-system"


def build_sheet(draft: Draft, fallback: str | None, notes: list[Note]) -> Found:
    with vocabulary.using(draft.vocabulary):
        return _settled(draft, fallback, notes)


def _settled(draft: Draft, fallback: str | None, notes: list[Note]) -> Found:
    with draft.place.blamed():
        if not draft.name.strip():
            raise Refusal("import-nameless")
        if not any(map(_is_stat, draft.entries)):
            raise Refusal("import-no-stats", typed=draft.name)
        system = SYSTEMS[draft.system] if draft.system else _system(draft, fallback)
    draft = _untitled(system, draft, notes)
    given = given_stats(system, draft.entries, notes)
    if missing := tuple(stat.key for stat in system.stats if stat.key not in given):
        notes.append(Note("zero", draft.name, stats=missing))
    stats, fields = system.complete(given), given_fields(system, draft, notes)
    with draft.place.blamed(), about_system(system.key):
        traits = system.read_traits(fields, None) if fields else ()
    if system.layout:
        traits = system.layout.settled(traits, stats, notes)
    pools = _by_hand(system, draft, stats, traits, notes)
    sheet = Sheet(draft.name, system.key, stats, traits, pools)
    owned = belonging_lines.read(draft.belongings, notes)
    return Found(draft.place, sheet, draft.description, draft.portrait, owned)


def _untitled(system: System, draft: Draft, notes: list[Note]) -> Draft:
    if not (system.layout and draft.titled):
        return draft
    has_lists = any(each.unread for each in draft.passages)
    name, rest = system.layout.title(draft.name, has_lists=has_lists)
    if rest and not any(map(str.isdigit, rest)):
        notes.append(Note("title", draft.name))
    return replace(draft, name=name, passages=[TextPassage(draft.place, rest), *draft.passages])


def given_fields(system: System, draft: Draft, notes: list[Note]) -> dict[str, str]:
    """Returns the text under the system's trait fields, and notes what it has no use for."""
    layout, pooled = system.layout, _pool_keys(system)
    spare = [
        each
        for each in draft.entries
        if words.label(each.label) in known().other_numbers - {*pooled}
    ]
    totals = [each for each in spare if layout and words.label(each.label) in POINTS]
    notes += [Note("unused", each.label) for each in spare if each not in totals]
    unused = {key: text for key, text in draft.fields.items() if key not in system.trait_fields}
    notes += [Note("unused", key) for key in unused]
    fields = {key: text for key, text in draft.fields.items() if key not in unused}
    if not layout:
        notes += [each.unread for each in draft.passages if each.unread]
        named = _named_in_brackets(system, draft.entries)
        return fields | {key: name for key, name in named.items() if not fields.get(key)}
    texts = [f"total {abs(each.value)}" for each in totals if each.value is not None]
    texts += [f"{system.trait_fields[key][0]}: {text}" for key, text in fields.items()]
    with about_system(system.key):
        for passage in draft.passages:
            with passage.place.blamed():
                layout.fields([passage.text], [])
        with draft.place.blamed():
            return layout.fields([*texts, *(each.text for each in draft.passages)], notes)


def _named_in_brackets(system: System, entries: list[Entry]) -> dict[str, str]:
    """Returns the trait fields that the words in brackets after a stat give."""
    asides = {words.key_in(system, each.label): each.aside for each in entries if each.value}
    fields = system.reader.bracket_fields.items()
    return {field: asides[stat] for stat, field in fields if asides.get(stat)}


def stated_pools(system: System, entries: list[Entry]) -> dict[str, int]:
    keys, stated = _pool_keys(system), dict[str, int]()
    for entry in entries:
        if entry.value is not None and (key := keys.get(words.label(entry.label))):
            with about_system(system.key), entry.place.blamed():
                if stated.setdefault(key, abs(entry.value)) != abs(entry.value):
                    raise Refusal("import-field-twice", typed=entry.label.upper())
    return stated


def _pool_keys(system: System) -> dict[str, str]:
    return {word: pool.key for pool in system.hand_set for word in (pool.key, *pool.aliases)}


def _by_hand(
    system: System, draft: Draft, stats: Stats, traits: Traits, notes: list[Note]
) -> Pools:
    house = current_house.get()
    pools = system.by_hand(stats, traits, stated_pools(system, draft.entries), house)
    for pool in pools:
        usual = system.following(stats, traits, house)[pool]
        notes.append(Note("by-hand", draft.name, stats=(pool,), value=usual))
    return pools


def given_stats(
    system: System, entries: list[Entry], notes: list[Note] | None = None
) -> dict[str, int]:
    stats: dict[str, int] = {}
    for entry in entries:
        if entry.value is not None and _is_stat(entry):
            with about_system(system.key), entry.place.blamed():
                key = words.stat_key(system, entry.label)
                if key in stats:
                    raise Refusal("stat-twice", stat=key)
                if entry.dashed and entry.value and any(stat.low < 0 for stat in system.stats):
                    raise Refusal("stat-dash", stat=key, value=-entry.value)
                if notes is not None and words.label(entry.label) not in known().stats:
                    notes.append(Note("guessed", entry.label, stats=(key,)))
                stats[key] = -entry.value if entry.dashed else entry.value
    if not system.hand_set:
        _check_hp(system, system.complete(stats), entries)
    return stats


def _check_hp(system: System, stats: Stats, entries: list[Entry]) -> None:
    for entry in entries:
        if entry.value is not None and words.label(entry.label) in HP:
            with entry.place.blamed():
                if (given := abs(entry.value)) != (hp := system.max_hp(stats)):
                    raise Refusal("stat-hp", given=given, hp=hp)


def _is_stat(entry: Entry) -> bool:
    label = words.label(entry.label)
    return label not in HP and label not in known().other_numbers


def _system(draft: Draft, fallback: str | None) -> System:
    def fit(system: System) -> tuple[int, int]:
        stats = [each for each in draft.entries if words.key_in(system, each.label)]
        return sum(each.value is not None for each in stats), len(stats)

    best = max(map(fit, known().systems))
    first, *rivals = (system for system in known().systems if fit(system) == best)
    if not rivals:
        return first
    if best == (0, 0) and not fallback:
        every = dict.fromkeys(stat.key for system in known().systems for stat in system.stats)
        typed = next(filter(_is_stat, draft.entries)).label
        raise Refusal("stat-unknown", typed=typed, stats=list(every))
    if fallback:
        return SYSTEMS[fallback]
    raise Refusal("import-which-system", typed=draft.name)
