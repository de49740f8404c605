"""The ids of the controls for applications, their review and their settings."""

from bot.ui.control_ids import Control


def _plain() -> None: ...
def _character(character_id: int, /) -> None: ...
def _any_character(character_id: int = 0, /) -> None: ...
def _page(character_id: int, page: int, /) -> None: ...
def _answers(character_id: int, page: int, fields: int, /) -> None: ...
def _decision(character_id: int, seen: int, decision: str, /) -> None: ...
def _setting(setting: str, /) -> None: ...


class ApplicationControls:
    OPEN = Control("apply", _any_character)
    CHOOSE = Control("apply-choose", _plain)
    ASK_ANSWERS = Control("apply-ask", _page)
    SAVE_ANSWERS = Control("apply-save", _answers)
    ASK_PASTE = Control("apply-ask-paste", _character)
    SAVE_PASTE = Control("apply-paste", _character)
    SEND = Control("apply-send", _character)

    REVIEW = Control("review", _character)
    DECIDE = Control("review-decide", _decision)
    SAVE_REASON = Control("review-reason", _decision)

    SETTINGS = Control("apply-settings", _plain)
    CHANGE_SETTING = Control("apply-setting", _setting)
    ASK_FIELDS = Control("apply-ask-fields", _plain)
    SAVE_FIELDS = Control("apply-fields", _plain)
    KEEP_EXISTING = Control("apply-keep", _character)
