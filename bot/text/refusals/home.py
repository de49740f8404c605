"""The refusals of `/start`."""

from bot.text.language import N_

MESSAGES = {
    "import-nothing": N_("The form was empty. Attach a file, or paste a sheet."),
    "start-there": N_("You can do it in {channels}. Use `/start` there."),
    "tournament-panel-stale": N_("The tournament has moved on. Use `/start` to see how it stands."),
}
