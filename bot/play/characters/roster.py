"""Finds, chooses and saves characters. Another person's come without their private details."""

from collections.abc import Iterator, Sequence

from more_itertools import sliced

from bot.model.characters import Character, SavedSheet
from bot.play import limits
from bot.play.characters.applications import material_changes
from bot.play.characters.public_view import is_hidden, without_secrets
from bot.play.context import Caller, Context
from bot.storage.characters import characters
from bot.storage.characters.characters import Listed
from rules import names
from rules.errors import Refusal
from rules.sheet import Sheet

# A server has no limit of characters, so a search is bounded. The first number is how many of the
# newest names are compared whatever their accents. The second is how many more may be found by
# their spelling.
_LOOSELY_SPELT, _SPELT = 1_000, 100
_AT_ONCE = 100


def listed(
    ctx: Context, caller: Caller, user_id: int | None = None, system: str | None = None
) -> list[Listed]:
    """Lists someone's characters, or those with a sheet of `system`, with the active one first."""
    user_id = user_id or caller.user_id
    public = user_id != caller.user_id
    theirs = characters.listed(ctx.conn, caller.guild_id, user_id, public=public, system=system)
    picked = characters.picked(ctx.conn, user_id, caller.places)
    return sorted(
        theirs, key=lambda each: picked.index(each.id) if each.id in picked else len(picked)
    )


def load(ctx: Context, caller: Caller, ids: Sequence[int]) -> list[Character]:
    return _as_known(caller, characters.several(ctx.conn, caller.guild_id, ids))


def _as_known(caller: Caller, found: Sequence[Character]) -> list[Character]:
    return [
        each if each.user_id == caller.user_id else without_secrets(each)
        for each in found
        if each.user_id == caller.user_id or not is_hidden(each)
    ]


def owned(
    ctx: Context, caller: Caller, user_id: int | None = None, system: str | None = None
) -> Iterator[Character]:
    """Yields the characters of `listed` in full, loading lazily since the first will often do."""
    ids = [each.id for each in listed(ctx, caller, user_id, system)]
    for some in sliced(ids, _AT_ONCE):
        yield from load(ctx, caller, some)


def active(ctx: Context, caller: Caller, user_id: int | None = None) -> Character | None:
    user_id = user_id or caller.user_id
    if picked := load(ctx, caller, characters.picked(ctx.conn, user_id, caller.places)):
        return picked[0]
    public = user_id != caller.user_id
    newest = characters.newest(ctx.conn, caller.guild_id, user_id, public=public)
    return without_secrets(newest) if newest and public else newest


def pass_over_hidden(ctx: Context, caller: Caller, added: Sequence[Character]) -> None:
    """Keeps a hidden character who was just added from becoming the active one.

    The newest is active by default, and a plain `/say` or `/roll` would show a hidden one.
    """
    newest = max(added, key=lambda each: each.id, default=None)
    if not (newest and is_hidden(newest)):
        return
    if characters.picked(ctx.conn, caller.user_id, [caller.guild_id]):
        return
    if shown := characters.newest(ctx.conn, caller.guild_id, caller.user_id, public=True):
        characters.pick(ctx.conn, shown, caller.guild_id)


def all_names(ctx: Context, caller: Caller, typed: str, *, with_sheet: bool = True) -> list[str]:
    """Returns the names of the server's characters that contain what was typed."""
    part, typed = names.key(typed), typed.replace("\0", "").strip()
    conn, guild_id = ctx.conn, caller.guild_id
    found = characters.newest_names(conn, guild_id, _LOOSELY_SPELT, with_sheet=with_sheet)
    if typed:
        found += characters.names_containing(conn, guild_id, typed, _SPELT, with_sheet=with_sheet)
    return [each for each in dict.fromkeys(found) if part in names.key(each)]


def anyones(ctx: Context, caller: Caller, name: str) -> list[Character]:
    """Returns the server's characters who have the one name that `name` fits."""
    whole = names.find_part(name, all_names(ctx, caller, name, with_sheet=False), str)
    return _as_known(caller, characters.named(ctx.conn, caller.guild_id, whole)) if whole else []


def find(
    ctx: Context, caller: Caller, name: str | None = None, user_id: int | None = None
) -> Character:
    """Returns the character of that name, or the active one if no name is given."""
    if name is None:
        if character := active(ctx, caller, user_id):
            return character
    elif theirs := listed(ctx, caller, user_id):
        return get(ctx, caller, meant(name, theirs).id)
    raise nobody(caller, user_id)


def meant(typed: str, among: Sequence[Listed]) -> Listed:
    found = (
        names.find(typed, among, lambda each: each.name)
        or names.find(typed, among, lambda each: each.posts_as)
        or names.find(typed, among, lambda each: each.label)
        or names.find_part(typed, among, lambda each: each.name)
    )
    if found:
        return found
    raise Refusal("character-unknown", typed=typed, names=[each.name for each in among])


def nobody(caller: Caller, user_id: int | None) -> Refusal:
    if user_id in (None, caller.user_id):
        return Refusal("no-characters")
    return Refusal("has-no-characters", user=user_id)


def get(ctx: Context, caller: Caller, character_id: int) -> Character:
    """Returns a character of any owner, as the caller is allowed to see them."""
    if found := load(ctx, caller, [character_id]):
        return found[0]
    raise Refusal("character-gone")


def own(ctx: Context, caller: Caller, character_id: int) -> Character:
    character = characters.get(ctx.conn, caller.guild_id, character_id)
    if character and character.user_id == caller.user_id:
        return character
    raise Refusal("character-gone")


def main_sheet(character: Character) -> SavedSheet:
    if sheet := character.main_sheet:
        return sheet
    raise Refusal("no-sheet", name=character.name)


def sheet_of(character: Character, system: str | None) -> SavedSheet:
    """Returns the character's sheet of that system, or their first if no system is named."""
    if system is None:
        return main_sheet(character)
    if sheet := character.sheet_for(system):
        return sheet
    raise Refusal("no-such-sheet", name=character.name, system=system)


def public_sheets(character: Character) -> list[Sheet]:
    """Returns a character's sheets under their public name, and refuses one who has none."""
    main_sheet(character)
    return [each.named(character.public_name) for each in character.sheets]


def use(ctx: Context, caller: Caller, name: str, *, here: bool) -> Character:
    return _make_active(ctx, caller, find(ctx, caller, name), here=here)


def use_own(ctx: Context, caller: Caller, character_id: int) -> Character:
    return _make_active(ctx, caller, own(ctx, caller, character_id), here=False)


def _make_active(ctx: Context, caller: Caller, character: Character, *, here: bool) -> Character:
    if not here:
        # An older pick for this channel would hide the one being made in it.
        characters.unpick(ctx.conn, caller.user_id, caller.places)
    characters.pick(ctx.conn, character, caller.channel_id if here else caller.guild_id)
    return character


def save(ctx: Context, character: Character) -> None:
    old = characters.get(ctx.conn, character.guild_id, character.id) if character.id else None
    before = old.name if old else None
    if character.name != before:
        _check_room(ctx, character, before)
    if old and material_changes.reopen(old, character):
        material_changes.post_for_review(ctx, character)
    characters.save(ctx.conn, character)


def _check_room(ctx: Context, character: Character, old_name: str | None) -> None:
    """Refuses a new character or a new name if the name is taken or the roster is full."""
    theirs = characters.listed(ctx.conn, character.guild_id, character.user_id, public=False)
    others = [each.name for each in theirs if each.id != character.id]
    namesake = names.find(character.name, others, str)
    # An import can bring both Wren and wren, and either may then be spelt a third way.
    twins = old_name is not None and names.key(old_name) == names.key(character.name)
    if namesake and (namesake == character.name or not twins):
        raise Refusal("name-taken", name=namesake)
    if len(others) >= limits.CHARACTERS:
        raise Refusal("too-many-characters", limit=limits.CHARACTERS)
