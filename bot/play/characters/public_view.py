"""Hides a character's private details from everyone but their owner."""

import re
from collections.abc import Sequence
from dataclasses import replace

from bot.model.characters import HIDDEN_BY, Character, Secret, default_of
from bot.model.matches import Seat
from bot.play.context import Context
from bot.storage.characters import characters
from rules import names
from rules.errors import Refusal


def is_hidden(character: Character) -> bool:
    return Secret.CHARACTER in character.secrets


def seats_anyone_hidden(ctx: Context, seats: Sequence[Seat], *, but_for: int | None = None) -> bool:
    """Tells whether a hidden character has one of these seats.

    Such a match is not named outside its own channel, since its title names its fighters.
    """
    seated = (seat.character_id for seat in seats)
    return characters.any_hidden(ctx.conn, [each for each in seated if each and each != but_for])


def gives_name_away(character: Character) -> bool:
    """Tells whether the name for posts contains a private name, as `Wren | Ferry crew` does."""
    if Secret.NAME not in character.secrets:
        return False
    name = re.escape(names.key(character.name))
    return bool(re.search(rf"(?<!\w){name}(?!\w)", names.key(character.post_name)))


def lacks_alias(character: Character) -> bool:
    """Tells whether the character's name is private, and no name for posts hides it."""
    is_private = Secret.NAME in character.secrets
    return is_private and (not character.post_name or gives_name_away(character))


def require_alias(old: Character, new: Character) -> None:
    """Refuses a change that would show a private name, or leave nothing to show in its place."""
    newly_shown = gives_name_away(new) and not gives_name_away(old)
    if newly_shown or (lacks_alias(new) and not lacks_alias(old)):
        raise Refusal("post-name-needed")


def keep_alias(old: Character, new: Character) -> None:
    """Gives `new` the old name for posts, if it lacks one that hides a private name.

    `new` comes from a file or another server, which may not know that the name is private.

    If neither has a name for posts that hides it, `new` is left with none, and goes by "Anon".
    """
    if lacks_alias(new):
        with_old = (replace(new, name=each.name, post_name=old.post_name) for each in (old, new))
        new.post_name = "" if any(map(gives_name_away, with_old)) else old.post_name


def without_secrets(character: Character) -> Character:
    """Returns a copy without what is private, to be shown and never saved."""
    secrets, group = character.secrets, character.group
    hidden = {key: default_of(key) for key, mark in HIDDEN_BY.items() if mark.secret in secrets}
    shown = None if group and group.private else group
    return replace(character, name=character.public_name, group=shown, saved_rolls={}, **hidden)
