"""The words that sheets use, in either language."""

from collections.abc import Sequence
from difflib import get_close_matches
from functools import lru_cache

from rules import registry
from rules.errors import Refusal, within
from rules.layout import Layout
from rules.names import fold
from rules.reading.typos import is_slip
from rules.registry import SYSTEMS
from rules.system import System

# These hold the words of every system that is registered.
_KEYS: dict[str, str] = {}
STATS: set[str] = set()
NUMBERED: set[str] = set()
# A trait field's key, by any label for it.
TRAIT_FIELDS: dict[str, str] = {}
LAYOUTS: list[Layout] = []
HP = frozenset({"hp", "hps", "max hp", "hit points", "health", "pv", "pvs", "pontos de vida"})
POINTS = frozenset({"points", "pontos", "pts", "total"})
UNUSED = POINTS | {"mp", "pm", "pms", "pontos de magia", "xp"}

NAME = frozenset(
    {"name", "nome", "character", "personagem", "character name", "nome do personagem"}
)
SYSTEM = frozenset({"system", "sistema"})
DESCRIPTION_HEADING = frozenset({"description", "descricao"})
DESCRIPTION = DESCRIPTION_HEADING | {"bio"}
STORY = frozenset({"historia", "historico", "history", "background", "backstory", "biografia"})
# These join a description with their labels, without which their words would make little sense.
PORTRAYAL = frozenset({"aparencia", "appearance", "personalidade", "personality"})
REMARK = frozenset({"note", "notes", "nota", "notas", "obs", "observacoes", "comment"})
HEADING = frozenset(
    {"aspects", "aspectos", "stats", "attributes", "atributos", "characteristics"}
    | {"caracteristicas", "equipment", "equipamento", "gear"}
)
TITLE = frozenset(
    {"sheet", "sheets", "ficha", "fichas", "characters", "personagens", "roster"}
    | {"bestiario", "bestiary", "npcs"}
)

# Not aliases, since these are also names and kinds of damage.
_LOOKALIKES = {"force": "forca"}


def label(typed: str) -> str:
    return fold(typed[:100].replace("_", " ")).partition("(")[0].strip(" .:*`")


def meant(typed: str) -> str:
    """The label or, for a slip that can be only one stat, that stat's word."""
    return _corrected(label(typed))


@lru_cache(maxsize=512)
def _corrected(word: str) -> str:
    if word in NUMBERED:
        return word
    near = [each for each in _KEYS if is_slip(word, each)]
    return near[0] if len({_KEYS[each] for each in near}) == 1 else _LOOKALIKES.get(word, word)


def _learn_stats() -> None:
    for table in (_KEYS, STATS, NUMBERED, TRAIT_FIELDS, LAYOUTS):
        table.clear()
    for system in SYSTEMS.values():
        _KEYS.update({word: s.key for s in system.stats for word in (s.key, *s.aliases)})
        if system.layout:
            LAYOUTS.append(system.layout)
        else:
            TRAIT_FIELDS.update({w: key for key, ws in system.trait_fields.items() for w in ws})
    STATS.update(_KEYS)
    NUMBERED.update(STATS, HP, UNUSED)
    _corrected.cache_clear()


registry.watch(_learn_stats)


def key_in(system: System, typed: str) -> str | None:
    word = meant(typed)
    return next((stat.key for stat in system.stats if word in (stat.key, *stat.aliases)), None)


def stat_key(system: System, typed: str) -> str:
    if key := key_in(system, typed):
        return key
    with within(system.key):
        raise Refusal("stat-unknown", typed=typed.strip(), stats=[s.key for s in system.stats])


def layout_with(heading: str) -> Layout | None:
    return next((each for each in LAYOUTS if each.is_label(heading)), None)


def is_title(line: str) -> bool:
    """Whether it ends in points or a scale."""
    return any(each.title(line, has_lists=False)[1] for each in LAYOUTS)


def refuse_other_games(lines: Sequence[str]) -> None:
    for layout in LAYOUTS:
        if found := layout.other_game(lines):
            raise Refusal("import-other-game", game=found)


def is_misspelt(typed: str) -> bool:
    return bool(get_close_matches(label(typed), STATS, 1, 0.8))


def system_named(typed: str) -> str | None:
    word = "".join(filter(str.isalnum, label(typed))).removesuffix("alpha").replace("3det", "3dt")
    return word if word in SYSTEMS else None


def system_key(typed: str) -> str:
    if key := system_named(typed):
        return key
    raise Refusal("import-system-unknown", typed=typed)
