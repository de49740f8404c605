"""The custom_id of every button, menu and form: `r1:name:argument:argument`.

Controls stay in channels for years, so a control's name and its arguments never change. An id
holds all that its handler needs, which is why controls and open forms outlive a restart.
"""

import inspect
from collections.abc import Callable, Iterator, Sequence
from typing import Any, Generic, ParamSpec, get_args
from urllib.parse import unquote

P = ParamSpec("P")

_VERSION = "r1"
_ESCAPES = str.maketrans({"%": "%25", ":": "%3A"})
_BY_NAME: dict[str, "Control[...]"] = {}


class Control(Generic[P]):
    """One kind of button, menu or form, which writes and reads its own ids.

    `shape` is a function that is never called. Its parameters give the types of both the id's
    arguments and its handler's.
    """

    def __init__(self, name: str, shape: Callable[P, None]) -> None:
        self.name, self._signature = name, inspect.signature(shape)
        annotations = (each.annotation for each in self._signature.parameters.values())
        self._types = [next(iter(get_args(each)), each) for each in annotations]
        _BY_NAME[name] = self

    def id(self, *arguments: P.args, **_none: P.kwargs) -> str:
        """Returns the custom_id for these arguments, leaving out any that is None."""
        return ":".join([_VERSION, self.name, *(_written(a) for a in arguments if a is not None)])

    def read(self, written: Sequence[str]) -> list[Any]:
        """Parses an id's arguments, and raises TypeError or ValueError if they do not fit."""
        self._signature.bind(*written)
        pairs = zip(self._types, written, strict=False)
        return [unquote(text) if kind is str else kind(int(text)) for kind, text in pairs]


def _written(argument: object) -> str:
    return str(int(argument)) if isinstance(argument, int) else str(argument).translate(_ESCAPES)


def parse(custom_id: str) -> tuple[Control[...], list[Any]] | None:
    """Returns the control that an id names and its arguments, or None if the id is not valid."""
    version, _colon, rest = custom_id.partition(":")
    name, *written = rest.split(":")
    if version != _VERSION or name not in _BY_NAME:
        return None
    try:
        return _BY_NAME[name], _BY_NAME[name].read(written)
    except (TypeError, ValueError):
        return None


def _plain() -> None: ...
def _on(on: bool, /) -> None: ...
def _one(key: int, /) -> None: ...
def _revision(match_id: int, revision: int, /) -> None: ...
def _arranged(match_id: int, revision: int, seat: int, /) -> None: ...
def _picking(match_id: int, accepting: bool, taking: int | None = None, /) -> None: ...
def _fighter(match_id: int, seat: int | None = None, /) -> None: ...
def _seat(match_id: int, seat: int, /) -> None: ...
def _pool(match_id: int, seat: int, pool: str, /) -> None: ...
def _step(match_id: int, step: int, /) -> None: ...
def _switch(match_id: int, on: bool, /) -> None: ...
def _autopilot(match_id: int, on: bool, seat: int | None = None, /) -> None: ...
def _proposal(match_id: int, kind: str, /) -> None: ...
def _decision(match_id: int, decision: int, /) -> None: ...
def _discard(match_id: int, decision: int | None = None, /) -> None: ...
def _answer(match_id: int, decision: int, which: str, /) -> None: ...
def _written_move(match_id: int, decision: int, verb: str = "attack", /) -> None: ...
def _attack(match_id: int, decision: int, option: str = "", value: str = "", /) -> None: ...
def _gear(match_id: int, decision: int, item: str, in_use: bool, /) -> None: ...
def _overruled(match_id: int, step: int, verdict: str, winner: int | None = None, /) -> None: ...
def _ruling(what: str, detail: str, /) -> None: ...
def _judged(sheet_id: int, fingerprint: int, /) -> None: ...
def _narrating(scene_id: int, as_narrator: bool, /) -> None: ...
def _turn(scene_id: int, decision: int, naming: bool, /) -> None: ...
def _page(scene_id: int, page: int, /) -> None: ...
def _role(scene_id: int, role: int, /) -> None: ...
def _remedy(scene_id: int, role: int, ability: str, /) -> None: ...
def _called(scene_id: int, entry_id: int, /) -> None: ...
def _asked_check(scene_id: int, stat: str = "", /) -> None: ...
def _granted(scene_id: int, fingerprint: int, system: str | None = None, /) -> None: ...
def _audit(match_id: int, page: int, /) -> None: ...
def _ladder(system: str, season: int, page: int, /) -> None: ...
def _entering(tournament_id: int, natural: bool = False, /) -> None: ...
def _sheet(character_id: int, system: str, /) -> None: ...
def _any_sheet(character_id: int = 0, system: str = "", /) -> None: ...
def _roster(user_id: int, page: int, search: str = "", /) -> None: ...
def _source(sheets: bool, /) -> None: ...
def _bring(source: int, character_id: int, sheets: bool, agreed: int | None = None, /) -> None: ...
def _asked_import(import_id: int, system: str, /) -> None: ...
def _bookmark(key: int, part: int, cue: str, since: int, /) -> None: ...
def _story(kind: str, story_id: int, whole: bool, /) -> None: ...
def _exported(sent: int, section: str = "", after: int = 0, /) -> None: ...
def _import(import_id: int, system: str | None = None, /) -> None: ...


class _IdList(type):
    """A metaclass that lets callers iterate over `Controls` to get every control."""

    def __iter__(cls) -> Iterator[Control[...]]:
        return iter(_BY_NAME.values())


class Controls(metaclass=_IdList):
    """The controls that the bot can post, grouped by feature.

    The home, the set-up panel and the builder list those that stay within their own pages.
    """

    CANCEL = Control("cancel", _plain)
    HELP = Control("help", _plain)
    # These controls open the home and the set-up panel from anywhere.
    HOME = Control("home", _plain)
    SETUP = Control("setup", _plain)
    # These controls carry a character's id and a system. Without them, the builder resumes or
    # begins a sheet, and a practice match takes the active character's first.
    BUILD = Control("build", _any_sheet)
    PRACTICE = Control("practice", _any_sheet)
    NEW_CHARACTER = Control("new-character", _plain)
    SAVE_CHARACTER = Control("save-character", _plain)
    WRITE_AS = Control("write-as", _one)

    # These controls change a character, and carry the character's id.
    SAVE_SHEET = Control("save-sheet", _one)
    DELETE_SHEET = Control("delete-sheet", _one)
    EDIT_CHARACTER = Control("edit-character", _one)
    EDIT_DETAILS = Control("edit-details", _one)
    SAVE_DETAILS = Control("save-details", _one)
    KEEP_PRIVATE = Control("keep-private", _one)
    EDIT_NUMBERS = Control("edit-numbers", _sheet)
    SAVE_NUMBERS = Control("save-numbers", _sheet)
    # This control carries a sheet's id.
    REMOVE_SHEET = Control("remove-sheet", _one)
    # These controls browse a list of characters. The first three carry its owner's user id.
    ROSTER = Control("roster", _roster)
    ASK_SEARCH = Control("ask-search", _one)
    SEARCH = Control("search", _one)
    OPEN_CARD = Control("open-card", _plain)
    BRING_FROM = Control("bring-from", _source)
    BRING = Control("bring", _bring)
    # An import's id is the id of the interaction that began it.
    PASTE_IMPORT = Control("paste-import", _plain)
    READ_IMPORT = Control("read-import", _asked_import)
    SAVE_IMPORT = Control("save-import", _import)
    SAVE_IMPORT_WITH_SHEETS = Control("save-import-sheets", _one)
    CANCEL_IMPORT = Control("cancel-import", _one)

    # These controls belong to challenges and lobbies, and carry the match's id.
    ACCEPT = Control("accept", _revision)
    DECLINE = Control("decline", _one)
    WITHDRAW = Control("withdraw", _one)
    CHOOSE = Control("choose", _one)
    PICK = Control("pick", _picking)
    NEW_FIGHTER = Control("new-fighter", _picking)
    SAVE_FIGHTER = Control("save-fighter", _picking)
    STYLE = Control("style", _picking)
    GEAR = Control("gear", _one)
    SAVE_GEAR = Control("save-gear", _one)
    JOIN = Control("join", _one)
    LEAVE = Control("leave", _one)
    SIDE = Control("side", _one)
    START = Control("start", _one)
    ADD_NPC = Control("add-npc", _one)
    SAVE_NPC = Control("save-npc", _one)
    SET_UP = Control("set-up", _one)
    ARRANGE = Control("arrange", _revision)
    SAVE_ARRANGEMENT = Control("save-arrangement", _arranged)
    # Buttons have been posted under this name, so it serves every system's switch.
    LOBBY_SWITCH = Control("death-test", _switch)
    JOIN_WITH_PARTY = Control("join-with-party", _one)
    STORY = Control("story", _one)
    STORY_OF = Control("story-of", _revision)
    SWITCH = Control("switch", _arranged)

    # These controls belong to the game master's panel, and carry the match's id.
    MASTER = Control("master", _one)
    ASK_MONSTER = Control("ask-monster", _one)
    SAVE_MONSTER = Control("save-monster", _one)
    ASK_POOL = Control("ask-pool", _pool)
    SAVE_POOL = Control("save-pool", _pool)
    ASK_EFFECT = Control("ask-effect", _seat)
    SAVE_EFFECT = Control("save-effect", _seat)
    END_EFFECT = Control("end-effect", _seat)
    RULE_STATE = Control("rule-state", _seat)
    RULE_UNDO = Control("rule-undo", _step)
    RULE_SKIP = Control("rule-skip", _step)
    RULE_PAUSE = Control("rule-pause", _switch)

    # These controls play a fight. If an attack's id has an option but no value, the control is a
    # menu, and the player's choice supplies the value.
    ATTACK = Control("attack", _attack)
    PLAN = Control("plan", _decision)
    USE = Control("use", _decision)
    SAVE_USE = Control("save-use", _answer)
    DEFEND = Control("defend", _answer)
    PASS = Control("pass", _decision)
    WRITE = Control("write", _answer)
    SAVE_MOVE = Control("save-plan", _written_move)
    DISCARD = Control("discard", _discard)
    MORE = Control("more", _one)
    STANCE = Control("stance", _fighter)
    SURPRISED = Control("surprised", _fighter)
    HANDLE_GEAR = Control("handle-gear", _gear)
    AUTOPILOT = Control("autopilot", _autopilot)
    ASK_YIELD = Control("ask-yield", _fighter)
    YIELD = Control("yield", _fighter)
    PROPOSE = Control("propose", _proposal)
    AGREE = Control("agree", _answer)
    REFUSE = Control("refuse", _answer)
    CLAIM = Control("claim", _answer)

    # These controls write, edit and delete prose. All but the first carry a message's id.
    SAVE_SAY = Control("save-say", _plain)
    SAVE_REPLY = Control("save-reply", _one)
    SAVE_POST = Control("save-post", _one)
    DELETE_POST = Control("delete-post", _one)
    EDIT_POST = Control("edit-post", _one)
    WHO_WROTE = Control("who-wrote", _one)
    # This form posts a game master's line as someone who is no character.
    SAVE_NPC_POST = Control("save-npc-post", _plain)
    REPLY_NOTICES = Control("reply-notices", _on)
    # These controls send the later parts of a story, and carry its match's or scene's id.
    MATCH_STORY_REST = Control("match-story-rest", _bookmark)
    SCENE_STORY_REST = Control("scene-story-rest", _bookmark)
    # These controls erase the posts of a story whose channel has been deleted.
    ASK_ERASE_STORY = Control("ask-erase-story", _story)
    ERASE_STORY = Control("erase-story", _story)

    # These controls belong to a scene, and carry its id.
    JOIN_SCENE = Control("join-scene", _one)
    LEAVE_SCENE = Control("leave-scene", _one)
    CAMPAIGN = Control("campaign", _one)
    NEW_CAMPAIGN = Control("campaign-new", _plain)
    SCENE = Control("scene", _one)
    SCENE_STORY = Control("scene-story", _one)
    SCENE_PAGE = Control("scene-page", _page)
    SCENE_FIGHT = Control("scene-fight", _one)
    SCENE_REST = Control("scene-rest", _one)
    SCENE_SET = Control("scene-set", _one)
    SAVE_SCENE_SET = Control("save-scene-set", _role)
    SCENE_HEAL = Control("scene-heal", _one)
    SAVE_SCENE_HEAL = Control("heal", _remedy)
    SCENE_WRITE = Control("scene-write", _narrating)
    SCENE_NEXT = Control("scene-next", _turn)
    ASK_CHECK = Control("ask-check", _one)
    SAVE_CHECK = Control("save-check", _asked_check)
    ROLL_CHECK = Control("roll-check", _called)
    ROLL_REST = Control("roll-rest", _called)
    ASK_XP = Control("ask-xp", _one)
    SAVE_XP = Control("save-xp", _one)
    REVIEW_XP = Control("review-xp", _one)
    GRANT_XP = Control("grant-xp", _granted)
    SCENE_REMOVE = Control("scene-remove", _one)
    CLOSE_SCENE = Control("close-scene", _one)
    REOPEN_SCENE = Control("reopen-scene", _one)

    # These controls serve moderators, ladders and house rules.
    OVERRULE = Control("overrule", _overruled)
    WHICH_MATCH = Control("which-match", _ruling)
    APPROVE = Control("approve", _judged)
    ASK_REJECT = Control("ask-reject", _judged)
    REJECT = Control("reject", _judged)
    # QUEUE carries the id of the sheet to continue after, MATCHES a page number, and NEW_SEASON the
    # number of the season that ends.
    QUEUE = Control("queue", _one)
    MATCHES = Control("matches", _one)
    NEW_SEASON = Control("new-season", _one)
    AUDIT = Control("audit", _audit)
    LADDER = Control("ladder", _ladder)
    EDIT_BODY = Control("edit-body", _plain)
    SAVE_BODY = Control("save-body", _plain)
    EXPORT_RULES = Control("export-rules", _plain)
    ASK_RESET = Control("ask-reset", _plain)
    RESET_RULES = Control("reset-rules", _plain)
    # These controls carry a tournament's id.
    ENTER = Control("enter", _entering)
    UNENTER = Control("unenter", _one)
    CALL_OFF = Control("call-off", _one)

    # This control confirms `/privacy delete`.
    ERASE = Control("erase", _plain)
    # This control carries how many of an export's messages were sent, and where the next begins.
    EXPORT_REST = Control("export-rest", _exported)
