"""The button with which a game master hands out loot from a campaign's finished fight."""

from bot.model.matches import MatchTerms
from bot.text.language import _
from bot.ui import controls
from bot.ui.control_ids import Control


def _fight(match_id: int, /) -> None: ...


class LootIds:
    ASK = Control("loot", _fight)
    SAVE = Control("loot-save", _fight)


def button(match_id: int, terms: MatchTerms) -> list[controls.Item]:
    if not terms.campaign_id:
        return []
    return [controls.button(_("Loot"), LootIds.ASK.id(match_id), emoji="💰")]
