"""The ids of the controls for secret rolls, whispers, notes, random tables and the book."""

from bot.ui.control_ids import Control


def _campaign(campaign_id: int, /) -> None: ...
def _recent(campaign_id: int, before: int, /) -> None: ...
def _player(campaign_id: int, user_id: int, /) -> None: ...
def _kind(campaign_id: int, is_table: bool, /) -> None: ...
def _menu(campaign_id: int, number: int, /) -> None: ...
def _note(campaign_id: int, note_id: int, /) -> None: ...
def _revision(campaign_id: int, note_id: int, revision: int, /) -> None: ...
def _note_form(campaign_id: int, is_table: bool, note_id: int, revision: int, /) -> None: ...
def _telling(campaign_id: int, note_id: int, roll_id: int, scene_id: int, /) -> None: ...
def _bookmark(campaign_id: int, part: int, cue: str, since: int, /) -> None: ...


class ScreenIds:
    ROLLS = Control("screen-rolls", _recent)
    ASK_ROLL = Control("screen-roll-ask", _campaign)
    ROLL = Control("screen-roll", _campaign)

    WHISPERS = Control("whispers", _recent)
    ASK_WHISPER = Control("whisper-ask", _campaign)
    WHISPER = Control("whisper", _player)

    NOTES = Control("notes", _kind)
    CHOOSE_NOTE = Control("note-choose", _menu)
    NOTE = Control("note", _note)
    ADD_NOTE = Control("note-add", _kind)
    EDIT_NOTE = Control("note-edit", _note)
    SAVE_NOTE = Control("note-save", _note_form)
    ASK_DELETE_NOTE = Control("note-delete-ask", _note)
    DELETE_NOTE = Control("note-delete", _revision)

    ROLL_TABLE = Control("table-roll", _note)
    TELL_RESULT = Control("table-tell", _telling)

    BOOK = Control("book", _campaign)
    BOOK_REST = Control("book-rest", _bookmark)
