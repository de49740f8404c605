"""Posts as one of the bestiary's monsters."""

from bot.play.campaigns.bestiary import encounters, entries
from bot.play.context import Caller, Context
from bot.play.prose import say
from rules.errors import Refusal


def speak(ctx: Context, caller: Caller, scene_id: int, monster_id: int, text: str) -> None:
    """Posts in a chapter. The caller must be described as in that chapter's channel."""
    monster = entries.to_change(ctx, caller, monster_id)
    if encounters.chapter(ctx, caller, scene_id).campaign_id != monster.campaign_id:
        raise Refusal("monster-gone")
    say.say(ctx, caller, say.SayRequest(text=text, npc=monster.name))
