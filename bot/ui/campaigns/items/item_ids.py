"""The ids of the controls for a campaign's items and money."""

from bot.ui.control_ids import Control


def _campaign(campaign_id: int, /) -> None: ...
def _paged(campaign_id: int, page: int, /) -> None: ...
# Discord needs the two menus of one panel to have different ids.
def _menu(campaign_id: int, menu: int = 0, /) -> None: ...
def _holder(campaign_id: int, holder: int, /) -> None: ...
def _inventory(campaign_id: int, holder: int, page: int, /) -> None: ...
def _gift(campaign_id: int, after: int, /) -> None: ...
def _item(campaign_id: int, item_id: int, holder: int | None = None, /) -> None: ...
def _held(campaign_id: int, item_id: int, holder: int, /) -> None: ...
def _held_form(campaign_id: int, item_id: int, holder: int, after: int, /) -> None: ...
def _history(campaign_id: int, before: int, /) -> None: ...


class ItemIds:
    OVERVIEW = Control("items", _campaign)
    OWN = Control("items-own", _campaign)
    CHOOSE_HOLDER = Control("items-holder", _menu)
    INVENTORY = Control("inventory", _inventory)
    CHOOSE_ITEM = Control("inventory-item", _holder)
    KINDS = Control("item-kinds", _paged)
    CHOOSE_KIND = Control("item-kind", _campaign)
    ASK_GIFT = Control("item-gift", _holder)
    GIVE = Control("item-give", _gift)
    ASK_HAND = Control("item-handing", _held)
    HAND = Control("item-hand", _held_form)
    ASK_USE = Control("item-using", _held)
    USE = Control("item-use", _held_form)
    EDIT = Control("item-edit", _item)
    SAVE = Control("item-save", _item)
    ASK_TIE = Control("item-tying", _item)
    TIE = Control("item-tie", _item)
    LOOT = Control("items-loot", _campaign)
    HISTORY = Control("items-history", _history)
    UNDO = Control("items-undo", _campaign)
