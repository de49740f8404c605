"""Changes how a character appears, and which of their details are private."""

import re
from collections.abc import Collection, Mapping
from dataclasses import replace

from PIL import ImageColor

from bot.model.characters import FORM_DETAILS, Character, Detail, Secret, default_of
from bot.play import limits
from bot.play.characters import groups, profiles, public_view, roster
from bot.play.characters.profiles import Profile
from bot.play.context import Caller, Context
from bot.play.signals import CharacterChanged
from bot.storage.arena import tournaments
from rules.errors import Refusal

_HEX = re.compile(r"(?:#|0x)?([0-9a-f]{6}|[0-9a-f]{3})")


def change(ctx: Context, caller: Caller, character_id: int, form: Mapping[str, str]) -> Profile:
    """Saves the Details form. A box that was left empty or unticked is missing from `form`."""
    character = roster.own(ctx, caller, character_id)
    post_name = _post_name(form.get("post_name", ""))
    public_view.require_alias(character, replace(character, post_name=post_name))
    for key, detail in FORM_DETAILS.items():
        setattr(character, key, _read(key, detail, form.get(key, "")))
    groups.put_in(ctx, caller, character, form.get("group", ""))
    return _changed(ctx, character)


def keep_private(
    ctx: Context, caller: Caller, character_id: int, chosen: Collection[str]
) -> Profile:
    character = roster.own(ctx, caller, character_id)
    secrets = tuple(each for each in Secret if each in chosen)
    public_view.require_alias(character, replace(character, secrets=secrets))
    if {Secret.CHARACTER, Secret.NAME} & ({*secrets} - {*character.secrets}):
        _require_no_tournament(ctx, character)
    character.secrets = secrets
    roster.save(ctx, character)
    return _changed(ctx, character)


def _require_no_tournament(ctx: Context, character: Character) -> None:
    """A tournament goes on announcing its entrants by the names that they entered under."""
    for tournament in tournaments.entered_by(ctx.conn, character.user_id):
        if any(e.character_id == character.id and not e.withdrawn for e in tournament.entrants):
            raise Refusal("private-in-tournament", name=character.name, tournament=tournament.name)


def _read(key: str, detail: Detail, typed: str) -> object:
    if parse := _PARSERS.get(key):
        return parse(typed)
    if isinstance(default_of(key), bool):
        return bool(typed)
    line = limits.visible_name(typed)
    if detail.longest and len(line) > detail.longest:
        raise Refusal(detail.too_long, length=len(line), limit=detail.longest)
    return line


def _post_name(typed: str) -> str:
    return limits.clean_name(typed) if typed.strip() else ""


def _colour(typed: str) -> int | None:
    if not (text := typed.strip().lower()):
        return None
    if digits := _HEX.fullmatch(text):
        text = f"#{digits[1]}"
    elif text not in ImageColor.colormap:
        raise Refusal("colour-unreadable", typed=typed)
    return int.from_bytes(ImageColor.getrgb(text))


# These read the details that are more than a checkbox or a line of text.
_PARSERS = {"post_name": _post_name, "colour": _colour}


def _changed(ctx: Context, character: Character) -> Profile:
    ctx.signal(CharacterChanged(character))
    return profiles.profile(ctx, character)
