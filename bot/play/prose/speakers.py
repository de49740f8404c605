"""Works out the name and portrait that a post appears under."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import accumulate

from bot.model.activity import Participant
from bot.model.characters import Character
from bot.model.matches import Seat, StoredMatch
from bot.play.characters.public_view import lacks_alias
from bot.play.context import Caller, Context
from bot.storage.characters import characters
from bot.storage.fights import matches
from bot.storage.prose import prose
from rules import names

# This matches a group's tag at the end of a name, as in `Wren | Ferry crew`.
_GROUP_TAG = re.compile(r"(?<=\S)\s*[|\[(].*")
# This matches a group's tag at the start of a name, as in `[Crew] Wren`.
_LEADING_TAG = re.compile(r"\A\[.*?\]\s*")
_WORD = re.compile(r"[^\W_]+(?:'[^\W_]+)*")


@dataclass(frozen=True)
class Speaker:
    """A character, a fighter, or both at once."""

    character: Character | None
    seat: Seat | None
    # The channel's match is given whether or not the speaker is in it.
    here: StoredMatch | None

    @property
    def name(self) -> str:
        if self.seat is None:
            assert self.character
            return self.character.posts_as
        # A game master's Goblin 2 must not post as Goblin.
        same = self.character and (not self.seat.npc or self.character.name == self.seat.name)
        if self.character and same and (self.character.post_name or lacks_alias(self.character)):
            return self.character.posts_as
        return self.character.tagged(self.seat.name) if self.character else self.seat.name

    @property
    def portrait_id(self) -> int | None:
        who = self.seat if self.seat and self.seat.portrait_id else self.character
        return who.portrait_id if who else None

    def match_of(self, caller: Caller) -> StoredMatch | None:
        """Returns the channel's match, if the writer has a part in it."""
        here = self.here
        involved = here and (here.seats_of(caller.user_id) or here.is_hosted_by(caller.user_id))
        return here if involved else None


def of(
    ctx: Context, caller: Caller, who: Seat | Character, here: StoredMatch | None = None
) -> Speaker:
    here = here or matches.live_in(ctx.conn, caller.channel_id)
    if isinstance(who, Seat):
        character = characters.get(ctx.conn, caller.guild_id, who.character_id or 0)
        return Speaker(character, who, here)
    own = here.seats_of(caller.user_id) if here else []
    playing = [seat for seat in own if seat.character_id == who.id]
    awaited = here.awaited if here and here.awaited in playing else None
    return Speaker(who, awaited or next(iter(playing), None), here)


def is_someone_elses(ctx: Context, caller: Caller, stored_match: StoredMatch, name: str) -> bool:
    """Tells whether another's fighter goes by that name, and none of the caller's fits better."""
    fit = _fit(ctx, others_fighters(caller, stored_match), name)
    return fit > 0 and fit >= _fit(ctx, stored_match.seats_of(caller.user_id), name)


def others_fighters(caller: Caller, stored_match: StoredMatch) -> list[Seat]:
    """Returns the seats that other people play. A campaign's game masters share their monsters."""
    masters = stored_match.campaign_masters
    sharing = masters if caller.user_id in masters else ()
    return [
        seat
        for seat in stored_match.seats
        if seat.user_id not in (None, caller.user_id)
        and (seat.character_id or seat.user_id not in sharing)
    ]


def goes_by(ctx: Context, seat: Participant, name: str) -> bool:
    """Tells whether that is the fighter's name as another bot might show it, as with a surname."""
    return _fit(ctx, [seat], name) > 0


def passes_for(name: str, others: Iterable[str]) -> bool:
    """Tells whether a name could be taken for one of the others, as with a surname added."""
    return _longest_fit(others, name) > 0


def _fit(ctx: Context, seats: Iterable[Participant], name: str) -> int:
    return _longest_fit(_names_of(ctx, seats), name)


def _longest_fit(known: Iterable[str], name: str) -> int:
    """Returns the length of the longest of the known names that `name` begins with, or 0."""
    beginnings = {*accumulate(_words(name)), *accumulate(_words(_LEADING_TAG.sub("", name)))}
    bare = ("".join(_words(own)) for own in known)
    return max((len(own) for own in bare if own in beginnings), default=0)


def _names_of(ctx: Context, seats: Iterable[Participant]) -> list[str]:
    played = {seat.name: seat.character_id for seat in seats}
    return [*played, *prose.post_names(ctx.conn, list(filter(None, played.values())))]


def _words(name: str) -> list[str]:
    """Returns the words of a name, without ornaments or a group's tag at its end."""
    found = _WORD.findall(names.key(_GROUP_TAG.sub("", name)))
    return [word.replace("'", "") for word in found] or [name]
