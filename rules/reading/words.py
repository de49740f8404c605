"""Lists the labels that any game's sheets use, in either language, and matches typed ones."""

from collections.abc import Sequence
from difflib import get_close_matches
from functools import lru_cache
from itertools import groupby

from rules.errors import Refusal, about_system
from rules.layout import Layout
from rules.names import fold
from rules.reading import vocabulary
from rules.reading.vocabulary import Vocabulary, known
from rules.registry import SYSTEMS
from rules.system import System

NAME = frozenset(
    {"name", "nome", "character", "personagem", "character name", "nome do personagem"}
)
DESCRIPTION_HEADING = frozenset({"description", "descricao"})
DESCRIPTION = DESCRIPTION_HEADING | {"bio"}
STORY = frozenset({"historia", "historico", "history", "background", "backstory", "biografia"})
# These join a description with their labels, without which their words would make little sense.
PORTRAYAL = frozenset({"aparencia", "appearance", "personalidade", "personality"})
REMARK = frozenset({"note", "notes", "nota", "notas", "obs", "observacoes", "comment"})
TITLE = frozenset(
    {"sheet", "sheets", "ficha", "fichas", "characters", "personagens", "roster"}
    | {"bestiario", "bestiary", "npcs"}
)
# In a short word, one changed letter often makes another: Steed, Amor, Skull.
_SHORTEST, _LONG = 5, 6


def label(typed: str) -> str:
    return fold(typed[:100].replace("_", " ")).partition("(")[0].strip(" .:*`")


def meant(typed: str) -> str:
    """Returns the label or, for a typo that can be only one stat, that stat's word."""
    return _corrected(label(typed), known())


@lru_cache(maxsize=512)
def _corrected(word: str, among: Vocabulary) -> str:
    if word in among.numbered:
        return word
    near = [each for each in among.stat_keys if _is_typo(word, each)]
    is_one_stat = len({among.stat_keys[each] for each in near}) == 1
    return near[0] if is_one_stat else among.lookalikes.get(word, word)


def _is_typo(typed: str, word: str) -> bool:
    """Tells whether two letters are swapped, one is doubled, or any one is wrong in a long word."""
    if typed[:1] != word[0] or len(word) < _SHORTEST or abs(len(typed) - len(word)) > 1:
        return False
    same = next((at for at, (a, b) in enumerate(zip(typed, word, strict=False)) if a != b), None)
    same = min(len(typed), len(word)) if same is None else same
    left, right = typed[same:], word[same:]
    if left == right[1::-1] + right[2:] or _undoubled(typed) == _undoubled(word):
        return True
    return len(word) >= _LONG and (left[1:] in (right, right[1:]) or left == right[1:])


def _undoubled(word: str) -> list[str]:
    return [letter for letter, _ in groupby(word)]


def key_in(system: System, typed: str) -> str | None:
    word = _corrected(label(typed), vocabulary.of_system(system))
    return next((stat.key for stat in system.stats if word in (stat.key, *stat.aliases)), None)


def stat_key(system: System, typed: str) -> str:
    if key := key_in(system, typed):
        return key
    with about_system(system.key):
        raise Refusal("stat-unknown", typed=typed.strip(), stats=[s.key for s in system.stats])


def layout_with(heading: str) -> Layout | None:
    return next((each for each in known().layouts if each.is_label(heading)), None)


def is_title(line: str) -> bool:
    """Tells whether the line is a name that ends in something a game knows, such as its points."""
    return any(each.title(line, has_lists=False)[1] for each in known().layouts)


def refuse_other_games(lines: Sequence[str]) -> None:
    """Refuses a text that looks like an unsupported game, unless several games are reading it."""
    for layout in () if known().is_mixed else known().layouts:
        if found := layout.other_game(lines):
            raise Refusal("import-other-game", game=found)


def is_misspelt(typed: str) -> bool:
    return bool(get_close_matches(label(typed), known().stats, 1, 0.8))


def system_named(typed: str) -> str | None:
    """Returns the key of the game of that name, if it is one of those that read this text."""
    return vocabulary.system_named(label(typed), known().systems)


def system_key(typed: str) -> str:
    if key := vocabulary.system_named(label(typed), SYSTEMS.values()):
        return key
    raise Refusal("import-system-unknown", typed=typed)
