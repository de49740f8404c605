"""`riposte verify` replays a match record, and prints what to compare with the match's posts."""

from pathlib import Path

import click

from bot.play.text_files import text_of
from bot.text.fights.narration import hp, tally
from bot.text.systems import name_in, stat_list
from rules.errors import Refusal
from rules.records import dice_record
from rules.records.dice_record import DiceRecord
from rules.records.match_record import MatchRecord
from rules.records.verify import verify
from rules.sheet import Trait
from rules.state import Match

# A crowded match of 200 rounds comes to a few MB, and more once indented or saved as UTF-16.
MAX_BYTES = 32 << 20


def verify_file(file: Path) -> None:
    text = _read(file)
    if dice_record.is_one(text):
        _print_seals("The dice hold.", dice_record.verify(text))
        click.echo(
            "This record has only the dice, since foes' numbers were hidden. Compare its faces "
            "with the posts. Once the game master reveals the foes, /duel log gives all of it."
        )
        return
    record, match = verify(text)
    _print_seals("The record holds.", record)
    click.echo("Compare these with the card and the final scores:")
    for name, fighter in zip(record.fighters, match.fighters, strict=True):
        pools = (f"{name_in('pools', key)} {most}" for key, most in fighter.max_pools.items())
        parts = (*stat_list(record.system, fighter.stats), *pools, *map(_trait, fighter.traits))
        sheet = ", ".join(parts)
        click.echo(_printable(f"  {name}: {sheet}; {hp(fighter)}, {tally(fighter)}"))
    click.echo(_printable(f"Result: {_result(record, match)}."))


def _print_seals(verdict: str, record: MatchRecord | DiceRecord) -> None:
    dice = sum(len(step.dice) for step in record.steps)
    click.echo(f"{verdict} Steps: {len(record.steps)}. Dice: {dice}.")
    for seal in record.seals:
        post = f"the post that reopened it at step {seal.step}" if seal.step else "the opening post"
        click.echo(f"Dice seal: {seal.hash} (compare with {post})")


def _trait(trait: Trait) -> str:
    notes = filter(None, (trait.details, "the server's own" * bool(trait.rule)))
    name = (trait.name or trait.key or "") + f" {trait.level}" * (trait.level > 1)
    return name + "".join(f" ({each})" for each in notes)


def _read(file: Path) -> str:
    try:
        with file.open("rb") as opened:
            data = opened.read(MAX_BYTES + 1)
    except OSError as error:
        raise Refusal("file-unusable", path=str(file), cause=error.strerror) from None
    if len(data) > MAX_BYTES:
        raise Refusal("record-large", limit=MAX_BYTES >> 20)
    if (text := text_of(data)) is None:
        raise Refusal("record-not-json")
    return text


def _result(record: MatchRecord, match: Match) -> str:
    assert match.outcome
    fighters = zip(record.fighters, match.fighters, strict=True)
    winners = [name for name, fighter in fighters if fighter.side == match.outcome.winner]
    verdict = f"won by {', '.join(winners)}" if winners else "no winner"
    return f"{verdict} ({match.outcome.reason})"


def _printable(text: str) -> str:
    """Blanks out control codes, with which a name could paint a false seal over the real one."""
    return "".join(letter if letter.isprintable() else " " for letter in text)
