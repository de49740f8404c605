"""The ids of the bestiary's controls, some of which stand on a lobby's or a match's panel."""

from bot.ui.control_ids import Control


def _one(key: int, /) -> None: ...
def _page(key: int, page: int, /) -> None: ...
def _search(campaign_id: int, page: int, search: str = "", /) -> None: ...
def _pasting(campaign_id: int, mending: bool, /) -> None: ...
def _seen(key: int, seen: int, /) -> None: ...
def _group(campaign_id: int, group_id: int, /) -> None: ...
def _bound(monster_id: int, scene_id: int = 0, /) -> None: ...
def _which(campaign_id: int, to_run: bool, /) -> None: ...


class BestiaryIds:
    # These controls carry a campaign's id.
    PAGE = Control("bestiary", _search)
    ASK_SEARCH = Control("bestiary-ask-search", _one)
    SEARCH = Control("bestiary-search", _one)
    OPEN = Control("bestiary-open", _one)
    ASK_IMPORT = Control("bestiary-ask-import", _pasting)
    IMPORT = Control("bestiary-import", _one)
    DOWNLOAD = Control("bestiary-download", _one)
    ASK_NEW = Control("monster-ask-new", _one)
    NEW = Control("monster-new", _one)
    GROUPS = Control("monster-groups", _page)
    ASK_GROUP = Control("monster-group-ask", _one)
    CHOOSE_GROUP = Control("monster-group-choose", _one)
    # A new group has the id 0.
    SAVE_GROUP = Control("monster-group-save", _group)
    FIGHT = Control("campaign-fight", _one)
    FIGHTS = Control("campaign-fights", _one)
    RUN = Control("campaign-fight-run", _one)
    FOES = Control("campaign-foes", _one)
    ASK_CHAPTER = Control("foes-ask-chapter", _one)
    CHAPTER = Control("foes-chapter", _which)

    # These controls carry a monster's id. A form with no chapter's id has a menu of chapters.
    SHOW = Control("monster", _one)
    ASK_EDIT = Control("monster-ask-edit", _one)
    EDIT = Control("monster-edit", _seen)
    ASK_DELETE = Control("monster-ask-delete", _one)
    DELETE = Control("monster-delete", _one)
    ASK_SPEAK = Control("monster-ask-speak", _one)
    SPEAK = Control("monster-speak", _bound)
    ASK_SEND = Control("monster-ask-send", _one)
    SEND_COPIES = Control("monster-send", _bound)

    # These controls carry a chapter's id. The menus also carry how many foes its fight had.
    CHAPTER_FOES = Control("chapter-foes", _page)
    SEND_GROUP = Control("send-group", _seen)
    SEND_MONSTER = Control("send-monster", _seen)

    # These controls carry a match's id.
    ASK_KEEP = Control("monster-ask-keep", _one)
    KEEP = Control("monster-keep", _one)
