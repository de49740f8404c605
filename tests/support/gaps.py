"""Makes simcord behave like Discord where the bot depends on the difference."""

from dataclasses import replace

from simcord.http.routes import interactions


def fill_gaps(monkeypatch):
    find_webhook = interactions._incoming_webhook

    def honouring_threads(ctx):
        webhook = find_webhook(ctx)
        thread_id = ctx.params.get("thread_id")
        return replace(webhook, channel_id=int(thread_id)) if thread_id else webhook

    monkeypatch.setattr(interactions, "_incoming_webhook", honouring_threads)
