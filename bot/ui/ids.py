"""The custom_id of every button, menu and form: `r1:action:argument:argument`.

Controls stay in channels for years, so an action's name and its arguments never change. An id
holds all that its handler needs, which is why controls and open forms outlive a restart.
"""

from enum import StrEnum

_VERSION = "r1"


class Act(StrEnum):
    # (character)
    SAVE_SHEET = "save-sheet"
    DELETE_SHEET = "delete-sheet"
    # (message)
    SAVE_POST = "save-post"
    DELETE_POST = "delete-post"
    # (match)
    DECLINE = "decline"
    WITHDRAW = "withdraw"
    CHOOSE = "choose"
    GEAR = "gear"
    SAVE_GEAR = "save-gear"
    JOIN = "join"
    LEAVE = "leave"
    SIDE = "side"
    START = "start"
    ADD_NPC = "add-npc"
    SAVE_NPC = "save-npc"
    SET_UP = "set-up"
    MORE = "more"
    DISCARD = "discard"
    # (match, revision[, seat])
    ACCEPT = "accept"
    ARRANGE = "arrange"
    SAVE_ARRANGEMENT = "save-arrangement"
    # (match, whether the choice also accepts the challenge)
    PICK = "pick"
    NEW_FIGHTER = "new-fighter"
    SAVE_FIGHTER = "save-fighter"
    # (match[, seat])
    STANCE = "stance"
    SURPRISED = "surprised"
    ASK_YIELD = "ask-yield"
    YIELD = "yield"
    # (match, on[, seat])
    AUTOPILOT = "autopilot"
    # (match, kind)
    PROPOSE = "propose"
    # (match, decision)
    PASS = "pass"
    PLAN = "plan"
    # (match, decision[, option[, value]]); a menu supplies the value
    ATTACK = "attack"
    # (match, decision, item, in use)
    HANDLE_GEAR = "handle-gear"
    # (match, decision, which)
    DEFEND = "defend"
    WRITE = "write"
    SAVE_MOVE = "save-plan"
    CLAIM = "claim"
    AGREE = "agree"
    REFUSE = "refuse"
    # (character, a fingerprint of its numbers)
    APPROVE = "approve"
    ASK_REJECT = "ask-reject"
    REJECT = "reject"
    # (the character to go on after)
    QUEUE = "queue"
    # (..., page)
    MATCHES = "matches"
    AUDIT = "audit"
    LADDER = "ladder"
    # (season)
    NEW_SEASON = "new-season"
    # (tournament)
    ENTER = "enter"
    UNENTER = "unenter"
    CALL_OFF = "call-off"
    # (the interaction that began the import[, system])
    READ_IMPORT = "read-import"
    SAVE_IMPORT = "save-import"
    # ()
    PASTE_IMPORT = "paste-import"
    ERASE = "erase"
    EDIT_BODY = "edit-body"
    SAVE_BODY = "save-body"
    EXPORT_RULES = "export-rules"
    ASK_RESET = "ask-reset"
    RESET_RULES = "reset-rules"
    SAVE_SAY = "save-say"
    CANCEL = "cancel"
    HELP = "help"

    def id(self, *arguments: int | str) -> str:
        return ":".join([_VERSION, self, *map(str, arguments)])


def parse(custom_id: str) -> tuple[Act, list[int | str]] | None:
    version, _, rest = custom_id.partition(":")
    action, *arguments = rest.split(":")
    if version != _VERSION or action not in tuple(Act):
        return None
    return Act(action), [int(each) if each.isdecimal() else each for each in arguments]
