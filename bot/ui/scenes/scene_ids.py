"""The ids of the controls for a scene's recap, its summary, its game master and the counts."""

from bot.ui.control_ids import Control


def _plain() -> None: ...
def _one(key: int, /) -> None: ...
def _offer(scene_id: int, entry_id: int, /) -> None: ...
def _summary(scene_id: int, version: int, /) -> None: ...
def _page(scene_id: int, post_id: int, entry_id: int, backwards: bool, /) -> None: ...


class SceneIds:
    RECAP = Control("recap", _one)
    RECAP_PAGE = Control("recap-page", _page)
    RECAP_CHAPTER = Control("recap-chapter", _plain)
    ASK_SUMMARY = Control("ask-summary", _one)
    PIN_SUMMARY = Control("pin-summary", _summary)
    MANAGE = Control("manage-scene", _one)
    STEP_DOWN = Control("scene-step-down", _one)
    VOLUNTEER = Control("scene-volunteer", _one)
    AGREE = Control("scene-agree", _offer)
    # ACTIVITY carries the number of a page.
    ACTIVITY = Control("activity", _one)
    MY_WRITING = Control("my-writing", _plain)
