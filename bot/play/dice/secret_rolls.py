"""Tells a scene's game masters of its players' secret rolls, and keeps a campaign's for its screen.

A secret roll is no happening, so no story can hold one.
"""

from collections.abc import Sequence

from bot.model.account import Letter
from bot.model.dice import Check, RollSummary
from bot.model.random_tables import TableResult
from bot.model.screen import SecretRoll
from bot.play import letters
from bot.play.context import Caller, Context
from bot.storage.campaigns import secret_rolls
from bot.storage.scenes import scenes

# A campaign keeps this many of each person's, which is more than one check of the largest party.
KEPT = 200


def report(ctx: Context, caller: Caller, made: Check | RollSummary) -> Sequence[int]:
    """Passes on a roll that was made here in secret, and returns who sees it besides the roller."""
    scene = scenes.open_in(ctx.conn, caller.channel_id)
    if not (scene and scene.includes(caller.user_id)):
        return ()
    is_player = caller.user_id not in scene.game_masters
    if scene.campaign_id:
        keep(ctx, caller, scene.campaign_id, [made], shared=is_player)
    readers = scene.game_masters if is_player else ()
    for reader in readers:
        letter = Letter(
            guild_id=scene.guild_id,
            channel_id=scene.channel_id,
            user_id=reader,
            kind=letters.SECRET_ROLL,
            text="",
            roll=made,
        )
        letters.send(ctx, letter, scene.language)
    return readers


def keep(
    ctx: Context,
    caller: Caller,
    campaign_id: int,
    made: Sequence[Check | RollSummary | TableResult],
    reason: str = "",
    *,
    shared: bool = False,
) -> SecretRoll:
    """Keeps the caller's rolls for the campaign's screen, and returns the last of them."""
    rolls = [
        SecretRoll(
            campaign_id=campaign_id,
            user_id=caller.user_id,
            made=each,
            reason=reason,
            shared=shared,
            created_at=ctx.now,
        )
        for each in made
    ]
    secret_rolls.add(ctx.conn, rolls, KEPT)
    return rolls[-1]
