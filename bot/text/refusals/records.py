"""Refusals that say, in a terminal, why `riposte verify` does not accept a match record."""

_AGAIN = "Get a fresh copy with /duel log."

MESSAGES = {
    "record-large": "This file is over {limit} MB, too large for a match record. " + _AGAIN,
    "record-not-json": "This file is not JSON, or it is cut short or nested too deeply. " + _AGAIN,
    "record-other": "This JSON is not a match record. Use the .json file from /duel log.",
    "record-repeats": "This file gives the same field twice, which no match record does. " + _AGAIN,
    "record-malformed": "The record's field {typed} is missing or not valid. " + _AGAIN,
    "record-newer": "This record comes from a newer Riposte. Update Riposte, then try again.",
    "record-live": (
        "This record has no result, so it cannot be checked yet: a live match's secret is hidden. "
        "Get it again with /duel log when the match is over."
    ),
    "record-order": "Step {step} is missing, repeated or out of order. " + _AGAIN,
    "record-seal-missing": "Step {step} needs a seal and its secret, and has none. " + _AGAIN,
    "record-seal-spare": "The steps end at step {step} with a seal still unused. " + _AGAIN,
    "record-secret": "Step {step}: the secret does not match its seal. " + _AGAIN,
    "record-sheet": (
        "Step {step}: a sheet, name, house rule or other detail of the opening does not follow. "
        + _AGAIN
    ),
    "record-move": "Step {step}: the move is not one that the rules allow there. " + _AGAIN,
    "record-die": "Step {step}: a die does not follow from the secret, cause and move. " + _AGAIN,
    "record-events": "Step {step}: the events do not follow from the move and its dice. " + _AGAIN,
    "record-edited": "Step {step}: the move or its cause does not match its digest. " + _AGAIN,
    "record-result": "The result does not follow from the steps, which end at step {step}. "
    + _AGAIN,
}
