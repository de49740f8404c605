"""Maps the prompt and the schedule of a match or a scene to the columns of its own row."""

from typing import Any

from sqlalchemy import Row

from bot.model.activity import Activity, Participant, Schedule, TurnPrompt


def columns(activity: Activity[Participant]) -> dict[str, Any]:
    return {
        "prompt_id": activity.prompt.message_id,
        "prompted": activity.prompt.decision,
        "due_at": activity.schedule.due_at,
        "active_at": activity.schedule.active_at,
        "wake_at": activity.schedule.wake_at,
    }


def read_into(activity: Activity[Participant], row: Row[Any]) -> None:
    activity.prompt = TurnPrompt(message_id=row.prompt_id, decision=row.prompted)
    activity.schedule = Schedule(due_at=row.due_at, active_at=row.active_at, wake_at=row.wake_at)
