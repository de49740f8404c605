"""Writes the story of a match or a scene as files to download, and a match's JSON record."""

from bot.play.prose.stories.transcripts import Transcript
from bot.ui.message import Upload
from rules.records import match_record


def record_of(transcript: Transcript) -> Upload:
    stored_match = transcript.stored_match
    secrets = [(seal.step, bytes.fromhex(seal.secret)) for seal in stored_match.log.seals]
    written = match_record.write(stored_match.names, transcript.steps, secrets)
    return Upload(f"match-{stored_match.id}.json", written.encode())
