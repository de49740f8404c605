"""Keeps the machine's speed from deciding when the bot's long sleeps end."""

import simcord

# A sleep of more seconds than this is long. The first retry of a post waits longer.
_LONG = 9


def simulate_long_sleeps(monkeypatch):
    """Lets only the simulated clock end a long sleep.

    Left alone, simcord also ends a sleep by the real clock, and waits for one that is nearly over.
    """
    schedule = simcord.Env._schedule_timer

    def simulated_if_long(env, record, *rest, **named):
        schedule(env, record, *rest, **named)
        if record.real_handle and record.when - env._virtual_time > _LONG:
            record.real_handle.cancel()

    monkeypatch.setattr(simcord.Env, "_schedule_timer", simulated_if_long)
