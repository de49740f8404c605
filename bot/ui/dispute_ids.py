"""The ids of the controls for calls and suspensions, and the button that begins a call."""

from bot.text.language import _
from bot.ui import controls
from bot.ui.control_ids import Control


def _plain() -> None: ...
def _activity(match_id: int, scene_id: int, /) -> None: ...
def _dispute(dispute_id: int, /) -> None: ...
def _dispute_or_menu(dispute_id: int = 0, /) -> None: ...
def _member(member_id: int, /) -> None: ...


class DisputeControls:
    ASK_CALL = Control("call-ask", _activity)
    CALL = Control("call", _activity)
    READ_CALL = Control("call-read", _dispute_or_menu)
    WITHDRAW_CALL = Control("call-withdraw", _dispute)
    CALLS = Control("calls", _plain)
    ASK_CLOSE_CALL = Control("call-ask-close", _dispute)
    CLOSE_CALL = Control("call-close", _dispute)
    SUSPENSIONS = Control("suspensions", _plain)
    SUSPENSION_OF = Control("suspension-of", _plain)
    ASK_SUSPEND = Control("suspend-ask", _member)
    SUSPEND = Control("suspend", _member)
    LIFT_SUSPENSION = Control("suspension-lift", _member)


def call_button(*, match_id: int = 0, scene_id: int = 0) -> controls.Item:
    return controls.button(_("Call a moderator"), DisputeControls.ASK_CALL.id(match_id, scene_id))
