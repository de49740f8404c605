"""The ids of the controls with which the game master's panel rules on a whole match."""

from bot.ui.control_ids import Control


def _match(match_id: int, /) -> None: ...
def _step(match_id: int, step: int, /) -> None: ...
def _result(match_id: int, seen: int | None = None, /) -> None: ...


class RulingControls:
    # This button draws the panel with no fighter chosen. The panel's menu has the other id for it.
    WHOLE_MATCH = Control("whole-match", _match)
    # A control that carries a step is refused once the match has moved on from it.
    ASK_ACT = Control("ask-act", _step)
    RULE_ACT = Control("rule-act", _step)
    RULE_AUTOPILOT = Control("rule-autopilot", _step)
    ASK_UNDO = Control("ask-undo", _match)
    RULE_UNDO_SEVERAL = Control("rule-undo-several", _step)
    ASK_EXTEND = Control("ask-extend", _match)
    RULE_EXTEND = Control("rule-extend", _match)
    ASK_END = Control("ask-end", _match)
    # To overrule a result, this form carries the step at which that result was shown.
    RULE_END = Control("rule-end", _result)
