"""Bringing characters in from a file, and taking them out to one."""

from dataclasses import dataclass, replace

from bot.play import characters, decoding, limits
from bot.play.context import Caller, Context
from bot.play.portraits import make_portrait
from bot.storage import characters as stored
from bot.storage import imports, portraits
from bot.storage.records import Character
from rules import reading
from rules.errors import Refusal
from rules.names import fold
from rules.reading import document
from rules.reading.drafts import Found, Place, Reading
from rules.sheet import Sheet


@dataclass(frozen=True)
class Export:
    data: bytes
    without_portrait: list[str]


def read(text: str, system: str | None) -> Reading:
    """May be slow, so it belongs outside a transaction and off the event loop."""
    found = reading.read(text, system)
    cleaned: dict[str, Found] = {}
    for each in found.characters:
        with each.place.blamed():
            clean = _cleaned(each)
            if cleaned.setdefault(fold(clean.sheet.name), clean) is not clean:
                raise Refusal("import-name-twice", name=clean.sheet.name)
    return Reading(list(cleaned.values()), list(dict.fromkeys(found.notes)))


def _cleaned(found: Found) -> Found:
    # Normalising a long run of accents takes quadratic time.
    if (length := len(found.sheet.name)) > limits.DESCRIPTION:
        raise Refusal("name-too-long", length=length, limit=limits.NAME)
    return Found(
        found.place,
        replace(found.sheet, name=limits.clean_name(found.sheet.name)),
        found.description and limits.clean_description(found.description),
        found.portrait and make_portrait(found.portrait),
    )


def hold(ctx: Context, caller: Caller, import_id: int, text: str) -> None:
    imports.put(ctx.conn, caller.guild_id, caller.user_id, import_id, imports.Pending(text, []))


def pending(ctx: Context, caller: Caller, import_id: int) -> imports.Pending:
    if held := imports.get(ctx.conn, caller.guild_id, caller.user_id, import_id):
        return held
    raise Refusal("import-stale")


def preview(
    ctx: Context, caller: Caller, import_id: int, text: str, found: Reading
) -> list[Character]:
    """The characters as they would be saved. Those with an id would be overwritten."""
    planned = _plan(ctx, caller, found)
    held = imports.Pending(text, [each.id for each in planned if each.id])
    imports.put(ctx.conn, caller.guild_id, caller.user_id, import_id, held)
    return planned


def save(ctx: Context, caller: Caller, import_id: int, found: Reading) -> list[Character]:
    agreed, planned = pending(ctx, caller, import_id).overwrites, _plan(ctx, caller, found)
    if any(each.id and each.id not in agreed for each in planned):
        raise Refusal("import-stale")
    for character, source in zip(planned, found.characters, strict=True):
        old_portrait = character.portrait_id
        if source.portrait:
            character.portrait_id = portraits.add(
                ctx.conn, caller.guild_id, caller.user_id, source.portrait
            )
        stored.save(ctx.conn, character)
        portraits.drop_if_unused(ctx.conn, old_portrait)
    imports.drop(ctx.conn, caller.guild_id, caller.user_id)
    return planned


def _plan(ctx: Context, caller: Caller, found: Reading) -> list[Character]:
    owned = {fold(each.name): each for each in characters.roster(ctx, caller)}
    planned = []
    for each in found.characters:
        with each.place.blamed():
            planned.append(_planned(ctx, caller, each, owned.get(fold(each.sheet.name))))
    if len(owned) + sum(not each.id for each in planned) > limits.CHARACTERS:
        raise Refusal("too-many-characters", limit=limits.CHARACTERS)
    return planned


def _planned(ctx: Context, caller: Caller, found: Found, old: Character | None) -> Character:
    sheet = found.sheet
    character = old or Character(
        guild_id=caller.guild_id,
        user_id=caller.user_id,
        name=sheet.name,
        system=sheet.system,
        stats={},
    )
    if character.system != sheet.system:
        raise Refusal("import-changes-system", name=character.name, system=character.system)
    character.name = sheet.name
    characters.restat(ctx, character, sheet.stats)
    if found.description is not None:
        character.description = found.description
    return character


def export(ctx: Context, caller: Caller, name: str | None) -> Export:
    chosen = [characters.find(ctx, caller, name)]
    if name is None:
        chosen = sorted(characters.roster(ctx, caller), key=lambda each: each.id)
    listed = [
        Found(Place(number), Sheet(each.name, each.system, each.stats), each.description)
        for number, each in enumerate(chosen, 1)
    ]
    room, left_out = decoding.MAX_BYTES - len(document.write(listed)), []
    for index, character in enumerate(chosen):
        if portrait := portraits.get(ctx.conn, character.portrait_id):
            # Base64 spends four bytes on every three.
            if (size := 4 * (len(portrait.image) // 3 + 1)) > room:
                left_out.append(character.name)
                continue
            listed[index], room = replace(listed[index], portrait=portrait.image), room - size
    return Export(document.write(listed), left_out)
