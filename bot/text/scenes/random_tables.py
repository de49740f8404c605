"""The line in which a game master tells a chapter what a random table gave."""

from bot.model.random_tables import TableResultTold
from bot.model.scenes import Scene
from bot.text.fights.narration import NarratedLine
from bot.text.language import _
from bot.text.scenes.happenings import lines


@lines.register
def _told(happening: TableResultTold, scene: Scene) -> list[NarratedLine]:
    return [NarratedLine(_("The game master rolls on a table: {text}", text=happening.text), "🎲")]
