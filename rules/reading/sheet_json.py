"""Reads and writes single sheets in Riposte's own JSON."""

import base64
import json
from collections.abc import Callable, Iterator
from itertools import count

from rules.belongings import MOST_ITEMS, Possession
from rules.errors import Refusal
from rules.house import HouseRules
from rules.reading import vocabulary, words
from rules.reading.drafts import MAX_LINE, BelongingsLine, Draft, Entry, Note, SourcePosition, add
from rules.reading.vocabulary import Vocabulary, known
from rules.registry import SYSTEMS
from rules.sheet import Sheet

VERSION = 1

_FIELDS = ("name", "system", "stats", "description", "portrait", "details", "items", "money")
_MAX_KEYS = 30
# These bound the memory that a file takes once it is parsed. 10 MiB of a real export has fewer.
_VALUES, _LISTS, _OBJECTS = 750_000, 250_000, 100_000


def sheet_fields(sheet: Sheet) -> dict[str, object]:
    details = {"details": SYSTEMS[sheet.system].write_traits(sheet.traits)} if sheet.traits else {}
    return {"system": sheet.system, "stats": dict(sheet.stats), **sheet.pools, **details}


def outline(sheet: Sheet) -> dict[str, object]:
    """Returns the sheet as `riposte sheet --json` prints it, which can be read back."""
    system = SYSTEMS[sheet.system]
    entry: dict[str, object] = {"name": sheet.name, "system": sheet.system, "stats": sheet.stats}
    maxima = {**system.following(sheet.stats, sheet.traits, HouseRules()), **sheet.pools}
    entry |= {pool.key: maxima[pool.key] for pool in system.hand_set}
    return entry | (system.layout.to_json(sheet.traits) if system.layout else {})


def read(text: str, lines_above: int, notes: list[Note], system: str | None) -> list[Draft]:
    drafts: list[Draft] = []
    for number, item in enumerate(listed(parse(text, lines_above)), 1):
        place = SourcePosition(number, listed=True)
        with place.blamed():
            add(drafts, draft_of(place, item, notes, system))
    return drafts


def parse(
    text: str, lines_above: int, build: Callable[[list[tuple[str, object]]], object] | None = None
) -> object:
    """Parses JSON within limits on its size. `build` makes each object, or drops it with None."""
    crowded = Refusal("import-json-crowded", values=_VALUES, lists=_LISTS, objects=_OBJECTS)
    if text.count(",") > _VALUES or text.count("[") > _LISTS:
        raise crowded
    kept = count(1)

    def counted(pairs: list[tuple[str, object]]) -> object:
        if (made := (build or _object)(pairs)) is not None and next(kept) > _OBJECTS:
            raise crowded
        return made

    try:
        # Hooks in Python let other threads run meanwhile, and a long number is slow to read.
        return json.loads(text, object_pairs_hook=counted, parse_int=lambda digits: int(digits))
    except json.JSONDecodeError as error:
        raise Refusal("import-json", line=error.lineno + lines_above, column=error.colno) from None
    except (RecursionError, ValueError):
        raise Refusal("import-shape") from None


def _object(pairs: list[tuple[str, object]]) -> dict[str, object]:
    if len(pairs) > _MAX_KEYS:
        raise Refusal("import-fields", limit=_MAX_KEYS)
    fields: dict[str, object] = {}
    for typed, value in pairs:
        if (key := _whole(typed).strip().lower()) in fields:
            raise Refusal("import-field-twice", typed=typed)
        fields[key] = value
    return fields


def listed(document: object) -> list[object]:
    if isinstance(document, dict):
        _check_version(document.get("version", VERSION))
        document = document.get("characters", [document])
    if not isinstance(document, list):
        raise Refusal("import-shape")
    return document


def _check_version(version: object) -> None:
    if isinstance(version, int) and version > VERSION:
        raise Refusal("import-version", version=VERSION)
    if version != VERSION:
        raise Refusal("import-version-odd", typed=_shown(version), version=VERSION)


def draft_of(place: SourcePosition, item: object, notes: list[Note], system: str | None) -> Draft:
    """Each character is scored apart, since an export holds those of every game."""
    if not isinstance(item, dict):
        raise Refusal("import-shape")
    with vocabulary.using(_vocabulary_for(item, system)):
        return _draft(place, item, notes)


def _vocabulary_for(item: dict[str, object], suggested: str | None) -> Vocabulary:
    stated = item.get("system")
    name = words.label(stated) if isinstance(stated, str) else ""
    if key := vocabulary.system_named(name, SYSTEMS.values()):
        return vocabulary.of_system(SYSTEMS[key])
    keys = stats if isinstance(stats := item.get("stats"), dict) else item
    return vocabulary.for_text([f"{words.label(each)} 0" for each in keys], suggested)


def _draft(place: SourcePosition, item: dict[str, object], notes: list[Note]) -> Draft:
    for layout in known().layouts:
        item = layout.from_json(item, notes)
    keys = stats if isinstance(stats := item.get("stats"), dict) else item
    words.refuse_other_games([", ".join(f"{key} 0" for key in keys)])
    if not isinstance(stats, dict):
        raise Refusal("import-stats-field")
    if item.get("name") in (None, ""):
        raise Refusal("import-name-field")
    draft = Draft(place, _text(item, "name"))
    numbers = [
        *stats.items(),
        *(pair for pair in item.items() if pair[0] in known().numbered),
    ]
    draft.entries = [Entry(place, key, _number(key, value)) for key, value in numbers]
    notes += [Note("unused", key) for key in item if key not in {*_FIELDS, *known().numbered}]
    if item.get("system") is not None:
        draft.system = words.system_key(_text(item, "system"))
    if item.get("description") is not None:
        draft.description = _text(item, "description")
    if isinstance(details := item.get("details"), dict):
        draft.fields = {key: _text(details, key) for key in details if details[key] is not None}
    elif details is not None:
        notes.append(Note("unused", "details"))
    draft.belongings = list(_belongings(place, item, notes))
    if item.get("portrait"):
        draft.portrait = _picture(_text(item, "portrait"))
    return draft


def _belongings(
    place: SourcePosition, item: dict[str, object], notes: list[Note]
) -> Iterator[BelongingsLine]:
    """Yields `items` and `money` as the lines that a written sheet would have for them."""
    listed, money = item.get("items") or [], item.get("money")
    for each in listed[: MOST_ITEMS + 1] if isinstance(listed, list) else [listed]:
        if isinstance(each, dict) and isinstance(each.get("name"), str):
            amount = _number("amount", each.get("amount", 1)) or 0
            note = _text(each, "note") if each.get("note") else ""
            exact = Possession(_text(each, "name")[:MAX_LINE], amount, note[:MAX_LINE])
            yield BelongingsLine(place.number, exact.name, is_purse=False, exact=exact)
        elif isinstance(each, str):
            yield BelongingsLine(place.number, _whole(each)[:MAX_LINE], is_purse=False)
        else:
            notes.append(Note("unused", "items"))
    if money is not None:
        text = _whole(money)[:MAX_LINE] if isinstance(money, str) else _shown(money)
        yield BelongingsLine(place.number, text, is_purse=True)


def _text(item: dict[str, object], field: str) -> str:
    if not isinstance(value := item[field], str):
        raise Refusal("import-not-text", typed=field)
    return _whole(value)


def _whole(text: str) -> str:
    # JSON can spell half of a surrogate pair, which nothing can store or send.
    if text.encode(errors="replace").decode() != text:
        raise Refusal("import-half-character")
    return text


def _shown(value: object) -> str:
    return "…" if isinstance(value, list | dict) else json.dumps(value)


def _number(key: str, value: object) -> int | None:
    if value is None:
        return None
    is_whole = isinstance(value, int | float) and abs(value) < 10**9 and value == int(value)
    if is_whole and isinstance(value, int | float) and not isinstance(value, bool):
        return int(value)
    raise Refusal("import-not-number", typed=f'"{key}": {_shown(value)}')


def _picture(encoded: str) -> bytes:
    try:
        return base64.b64decode(encoded, validate=True)
    except ValueError:
        raise Refusal("import-portrait-field") from None
