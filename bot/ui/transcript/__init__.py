"""A match's story as files to keep."""

from bot.play.transcripts import Transcript
from bot.ui.message import Upload
from bot.ui.transcript.markdown import markdown
from bot.ui.transcript.outline import outline
from bot.ui.transcript.page import page
from rules import record
from rules.log import RULES_VERSION

__all__ = ["files"]


def files(transcript: Transcript) -> list[Upload]:
    story, stem = outline(transcript), f"match-{transcript.bout.id}"
    return [
        Upload(f"{stem}.html", page(story, transcript.portraits).encode()),
        Upload(f"{stem}.md", markdown(story).encode()),
        Upload(f"{stem}.json", _record(transcript).encode()),
    ]


def _record(transcript: Transcript) -> str:
    bout = transcript.bout
    secrets = [(seal.step, bytes.fromhex(seal.secret)) for seal in bout.seals]
    return record.write(bout.names, transcript.steps, secrets, bout.rules_version or RULES_VERSION)
