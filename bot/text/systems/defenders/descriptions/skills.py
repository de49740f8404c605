"""One-line descriptions of 3D&T's perícias (skills)."""

from bot.text.language import N_

ABOUT = {
    "animais": N_("Handling, training and riding animals."),
    "arte": N_("Performing and making works of art."),
    "ciencia": N_("Learning in the sciences."),
    "crime": N_("The trades of thieves and forgers."),
    "esporte": N_("Sports and feats of the body."),
    "idiomas": N_("Languages and codes."),
    "investigacao": N_("Finding clues and following them."),
    "manipulacao": N_("Getting people to do as you wish."),
    "maquinas": N_("Working, building and mending machines."),
    "medicina": N_("Treating wounds and illness."),
    "sobrevivencia": N_("Staying alive in the wild."),
}
