"""The turn clock serves any activity, even one that is not a match."""

from dataclasses import dataclass
from datetime import UTC, datetime, timedelta

from bot.model.activity import Activity, Participant
from bot.play import turn_clock

NOON = datetime(2027, 1, 1, 12, tzinfo=UTC)
HOUR = timedelta(hours=1)


@dataclass(kw_only=True)
class RoundTable(Activity):
    decision: int = 1
    under_way = True
    time_limit = 10 * 3_600

    @property
    def awaited(self):
        return self.seats[self.decision % len(self.seats)]


def round_table(**second):
    seats = [Participant(number=0, name="Ana"), Participant(number=1, name="Rex", **second)]
    return RoundTable(guild_id=1, channel_id=2, host_id=None, created_at=NOON, seats=seats)


def test_a_turn_has_a_deadline_and_reminders_from_when_its_prompt_is_posted():
    stage = round_table()
    turn_clock.start(stage, NOON)
    assert stage.schedule.due_at == NOON + 10 * HOUR
    assert turn_clock.reminder_times(stage) == [NOON + 5 * HOUR, NOON + 9 * HOUR]


def test_an_absence_holds_it():
    assert turn_clock.deadline(round_table(away_until=NOON + 24 * HOUR), NOON) == NOON + 34 * HOUR
