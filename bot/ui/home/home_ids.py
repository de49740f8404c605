"""The controls of `/start` and `/help`, and the names of the home's pages and forms."""

from enum import StrEnum

from bot.ui.control_ids import Control


class HomePage(StrEnum):
    """A page below the home's first. The values are in posted controls, so they never change."""

    WRITE = "write"
    DUEL = "duel"
    SCENES = "scenes"
    CHALLENGE = "challenge"
    LOBBY = "lobby"
    ARENA = "arena"
    LIBRARY = "stories"
    STAFF = "staff"


class HomeForm(StrEnum):
    """A form that the home opens. The values are in posted controls, so they never change."""

    POST = "post"
    EDIT = "edit"
    NPC = "npc"
    IMPORT = "import"
    SEARCH = "search"
    SCENE = "scene"
    ROLL = "roll"
    AWAY = "away"
    TOURNAMENT = "tournament"


def _plain() -> None: ...
def _named(name: str, /) -> None: ...
def _listed(page: int = 0, search: str = "", /) -> None: ...
def _paged(page: int, /) -> None: ...
def _round(tournament_id: int, after: int, /) -> None: ...


class HomeControls:
    # PAGE carries a `HomePage`, ASK a `HomeForm`, and TOPIC one of the help's topics.
    PAGE = Control("home-page", _named)
    ASK = Control("home-ask", _named)
    TOPIC = Control("help-topic", _named)
    # As a form, CHARACTERS takes its search from what was typed.
    CHARACTERS = Control("home-characters", _listed)
    ARENA = Control("home-arena", _paged)
    PLAY_AS = Control("play-as", _plain)
    # These controls carry a mode.
    CHALLENGE = Control("challenge", _named)
    OPEN_CHALLENGE = Control("open-challenge", _named)
    OPEN_LOBBY = Control("open-lobby", _named)
    BEGIN_ROUND = Control("begin-round", _round)
    COME_BACK = Control("come-back", _plain)
    # These forms do the work of a command, so the cog of that command answers them.
    IMPORT_FILE = Control("import-file", _plain)
    OPEN_SCENE = Control("open-scene", _plain)
    ROLL = Control("roll", _plain)
    GO_AWAY = Control("go-away", _plain)
    NEW_TOURNAMENT = Control("new-tournament", _plain)
