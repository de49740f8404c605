"""The ids of the controls for groups and saved rolls."""

from bot.ui.control_ids import Control


def _character(character_id: int, /) -> None: ...
def _group(character_id: int, group_id: int, /) -> None: ...
def _page(group_id: int, page: int, search: str = "", /) -> None: ...


class CharacterControls:
    EDIT_GROUP = Control("edit-group", _character)
    SAVE_GROUP = Control("save-group", _group)
    GROUP_PAGE = Control("group-page", _page)
    SAVED_ROLLS = Control("saved-rolls", _character)
    REMOVE_ROLLS = Control("remove-rolls", _character)
