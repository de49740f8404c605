"""The words that sheets use, in either language."""

from difflib import get_close_matches

from rules.errors import Refusal
from rules.names import fold
from rules.registry import SYSTEMS
from rules.system import System

STATS = frozenset(
    word for each in SYSTEMS.values() for stat in each.stats for word in (stat.key, *stat.aliases)
)
HP = frozenset({"hp", "hps", "max hp", "hit points", "health", "pv", "pvs", "pontos de vida"})
UNUSED = frozenset({"mp", "pm", "pms", "pontos de magia", "points", "pontos", "pts", "xp", "total"})
NUMBERED = STATS | HP | UNUSED
NAME = frozenset(
    {"name", "nome", "character", "personagem", "character name", "nome do personagem"}
)
SYSTEM = frozenset({"system", "sistema"})
DESCRIPTION = frozenset({"description", "descricao", "bio"})
REMARK = frozenset({"note", "notes", "nota", "notas", "obs", "observacoes", "comment"})
HEADING = frozenset(
    {"aspects", "aspectos", "stats", "attributes", "atributos", "characteristics"}
    | {"caracteristicas", "equipment", "equipamento", "gear"}
)
TITLE = frozenset({"sheet", "sheets", "ficha", "fichas", "characters", "personagens", "roster"})


def label(typed: str) -> str:
    return fold(typed[:100].replace("_", " ")).partition("(")[0].strip(" .:*`")


def key_in(system: System, typed: str) -> str | None:
    word = label(typed)
    return next((stat.key for stat in system.stats if word in (stat.key, *stat.aliases)), None)


def stat_key(system: System, typed: str) -> str:
    if key := key_in(system, typed):
        return key
    raise Refusal("stat-unknown", typed=typed.strip(), stats=[stat.key for stat in system.stats])


def is_misspelt(typed: str) -> bool:
    return bool(get_close_matches(label(typed), STATS, 1, 0.8))


def system_named(typed: str) -> str | None:
    word = "".join(filter(str.isalnum, label(typed))).removesuffix("alpha").replace("3det", "3dt")
    return word if word in SYSTEMS else None


def system_key(typed: str) -> str:
    if key := system_named(typed):
        return key
    raise Refusal("import-system-unknown", typed=typed)
