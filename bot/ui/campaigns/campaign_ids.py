"""The ids of the controls on a campaign's card, its panels and their forms."""

from bot.ui.control_ids import Control


def _plain() -> None: ...
def _campaign(campaign_id: int, /) -> None: ...
def _paged(campaign_id: int, page: int, /) -> None: ...
def _chapter(campaign_id: int, splits: bool, /) -> None: ...
def _chapter_form(campaign_id: int, after: int, /) -> None: ...


class CampaignIds:
    LIST = Control("campaigns", _plain)
    OPEN = Control("campaign-open", _plain)
    CHAPTERS = Control("campaign-chapters", _paged)
    ASK_CHAPTER = Control("chapter-new", _chapter)
    OPEN_CHAPTER = Control("chapter-open", _chapter_form)
    JOIN = Control("campaign-join", _campaign)
    LEAVE = Control("campaign-leave", _campaign)
    MANAGE = Control("campaign-manage", _campaign)
    EDIT = Control("campaign-edit", _campaign)
    SAVE = Control("campaign-save", _campaign)
    CLOSE = Control("campaign-close", _campaign)
    REOPEN = Control("campaign-reopen", _campaign)
    REMOVE_PLAYER = Control("campaign-remove", _campaign)
    READMIT_PLAYER = Control("campaign-readmit", _campaign)
    GAME_MASTERS = Control("campaign-masters", _campaign)
    ADD_GAME_MASTER = Control("campaign-add-master", _campaign)
    REMOVE_GAME_MASTER = Control("campaign-remove-master", _campaign)
    HAND_OVER = Control("campaign-hand-over", _campaign)
    TAKE_OVER = Control("campaign-take-over", _campaign)
