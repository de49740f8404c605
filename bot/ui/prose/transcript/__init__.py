"""Writes the story of a match or a scene as files to download, and a match's JSON record."""

from bot.model.match_view import MatchView
from bot.play.prose.stories.transcripts import Transcript
from bot.ui.message import Upload
from rules.records import dice_record, match_record


def record_of(transcript: Transcript) -> Upload:
    """Returns the whole record, or that of the dice alone while any foe's numbers are hidden."""
    view = MatchView.of(transcript.stored_match)
    secrets = [(seal.step, bytes.fromhex(seal.secret)) for seal in view.log.seals]
    if view.hidden:
        written = dice_record.write(view.names, transcript.steps, secrets, view.game)
    else:
        written = match_record.write(view.names, transcript.steps, secrets)
    return Upload(f"match-{view.id}.json", written.encode())
