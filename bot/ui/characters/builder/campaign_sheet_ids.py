"""The ids of the controls for a campaign's own sheets and its XP."""

from bot.ui.control_ids import Control


def _campaign(campaign_id: int, /) -> None: ...
def _paged(campaign_id: int, page: int = 0, /) -> None: ...
def _switch(campaign_id: int, on: bool, /) -> None: ...
def _sheet(sheet_id: int, /) -> None: ...
def _chosen(sheet_id: int = 0, /) -> None: ...
def _request(request_id: int, /) -> None: ...


class CampaignSheetIds:
    PARTY = Control("party-sheets", _paged)
    ASK_XP = Control("party-xp", _campaign)
    SAVE_XP = Control("party-xp-save", _campaign)
    APPROVALS = Control("party-approvals", _switch)
    SPEND = Control("party-spend", _campaign)
    # As menus, these two take the sheet's id from the choice.
    SHOW = Control("member-sheet", _chosen)
    BUILD = Control("member-build", _chosen)
    ASK_TEXT = Control("member-text", _sheet)
    SAVE_TEXT = Control("member-text-save", _sheet)
    ALLOW = Control("member-allow", _sheet)
    AFRESH = Control("member-afresh", _sheet)
    APPROVE = Control("member-approve", _request)
    REFUSE = Control("member-refuse", _request)
