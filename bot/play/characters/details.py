"""How a character appears, and what of them is private."""

import re
from collections.abc import Collection
from dataclasses import dataclass, replace

from PIL import ImageColor

from bot.model.characters import Character, Secret
from bot.play import limits
from bot.play.characters import public_view, roster
from bot.play.characters.roster import Profile
from bot.play.context import Caller, Context
from bot.play.signals import CharacterChanged
from bot.storage.arena import tournaments
from rules.errors import Refusal

_HEX = re.compile(r"(?:#|0x)?([0-9a-f]{6}|[0-9a-f]{3})")


@dataclass(frozen=True, kw_only=True)
class Details:
    post_name: str
    pronouns: str
    colour: str
    keeps_tags: bool
    sticks: bool


def change(ctx: Context, caller: Caller, character_id: int, details: Details) -> Profile:
    character = roster.own(ctx, caller, character_id)
    post_name = limits.clean_name(details.post_name) if details.post_name.strip() else ""
    public_view.require_alias(character, replace(character, post_name=post_name))
    character.post_name = post_name
    character.pronouns = limits.clean_pronouns(details.pronouns)
    character.colour = _colour(details.colour)
    character.keeps_tags, character.sticks = details.keeps_tags, details.sticks
    return _saved(ctx, character)


def keep_private(
    ctx: Context, caller: Caller, character_id: int, chosen: Collection[str]
) -> Profile:
    character = roster.own(ctx, caller, character_id)
    secrets = tuple(each for each in Secret if each in chosen)
    public_view.require_alias(character, replace(character, secrets=secrets))
    if {Secret.CHARACTER, Secret.NAME} & ({*secrets} - {*character.secrets}):
        _require_no_tournament(ctx, character)
    character.secrets = secrets
    return _saved(ctx, character)


def _require_no_tournament(ctx: Context, character: Character) -> None:
    """A tournament goes on announcing its entrants by the names that they entered under."""
    for tournament in tournaments.entered_by(ctx.conn, character.user_id):
        if any(e.character_id == character.id and not e.withdrawn for e in tournament.entrants):
            raise Refusal("private-in-tournament", name=character.name, tournament=tournament.name)


def _colour(typed: str) -> int | None:
    if not (text := typed.strip().lower()):
        return None
    if digits := _HEX.fullmatch(text):
        text = f"#{digits[1]}"
    elif text not in ImageColor.colormap:
        raise Refusal("colour-unreadable", typed=typed)
    return int.from_bytes(ImageColor.getrgb(text))


def _saved(ctx: Context, character: Character) -> Profile:
    roster.save(ctx, character)
    ctx.signal(CharacterChanged(character))
    return roster.profile(ctx, character)
