"""The English and Portuguese words for places on a body, and which places are near each other.

The words are singular, in lower case and without accents. The lists are model-written.
"""

from collections.abc import Iterator

# Each place has two lists of words. The first names the places to try, the nearest first, when a
# server's table of body parts lacks this one. The second gives its other names.
_PLACES = {
    "body": ("torso", "corpo"),
    "torso": ("chest body", "tronco trunk flank flanco side waist cintura"),
    "chest": ("torso", "peito peitoral torax breast breastbone sternum esterno breastplate"),
    "heart": ("chest", "coracao lung pulmao pulmoes"),
    "rib": ("torso", "costela ribcage"),
    "stomach": ("torso", "belly gut abdomen midriff midsection plexus liver underbelly estomago "
                "barriga ventre abdome figado tripa"),
    "hip": ("torso", "quadril quadris pelvis groin crotch virilha"),
    "back": ("torso", "costas dorso lombo spine espinha kidney rins omoplata"),
    "head": ("face", "cabeca skull scalp temple helmet cranio tempora elmo capacete"),
    "face": ("head", "rosto cara cheek forehead brow bochecha testa"),
    "eye": ("face", "olho"),
    "ear": ("head", "orelha ouvido"),
    "nose": ("face", "nariz snout muzzle beak focinho bico"),
    "jaw": ("face", "chin mouth lip teeth tooth queixo mandibula maxilar boca labio dente"),
    "horn": ("head", "chifre antler galhada"),
    "neck": ("head", "pescoco nape nuca"),
    "throat": ("neck", "garganta jugular windpipe goela"),
    "shoulder": ("arm", "ombro collarbone clavicula armpit axila"),
    "arm": ("limb", "braco forearm antebraco bicep"),
    "elbow": ("arm", "cotovelo"),
    "wrist": ("hand", "pulso"),
    "hand": ("arm", "mao finger thumb knuckle palm dedo polegar"),
    "paw": ("hand foot", "pata forepaw"),
    "leg": ("limb", "perna foreleg thigh shin calf calves hamstring haunch coxa canela "
            "panturrilha"),
    "knee": ("leg", "joelho kneecap rotula"),
    "ankle": ("foot", "tornozelo"),
    "foot": ("leg", "feet pe heel toe hoof hooves calcanhar casco"),
    "limb": ("", "membro"),
    "wing": ("", "asa"),
    "tail": ("", "cauda rabo"),
}  # fmt: skip
_BY_WORD = {word: key for key, (_near, words) in _PLACES.items() for word in (key, *words.split())}


def place_called(word: str) -> str | None:
    """Returns the place that a folded word names, whether it is singular or plural."""
    singular = word.removesuffix("s")
    plural_in_es = word[:-2] if word.endswith(("ares", "ches", "izes")) else ""
    return _BY_WORD.get(word) or _BY_WORD.get(singular) or _BY_WORD.get(plural_in_es)


def outward_from(place: str) -> Iterator[str]:
    """Yields the place, and then those that may stand in for it, the nearest first."""
    found = [place]
    for each in found:
        yield each
        found += [near for near in _PLACES[each][0].split() if near not in found]
