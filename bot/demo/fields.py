"""Describes a command's options, a form's inputs and a menu alike, and reads what was entered."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

from aiohttp.web import FileField
from multidict import MultiDictProxy
from simcord.enums import ComponentType, OptionType

from bot.demo.visit import Visit
from bot.text.language import _

# simcord keeps commands and components as the JSON that Discord's API defines.
Json = Mapping[str, Any]
Posted = MultiDictProxy[Any]

_OPTION_KINDS = {
    OptionType.STRING: "line",
    OptionType.INTEGER: "integer",
    OptionType.NUMBER: "number",
    OptionType.ATTACHMENT: "file",
}
_PARAGRAPH = 2


@dataclass(frozen=True)
class FieldChoice:
    key: str
    label: str
    # This is what simcord is given if the choice is made: a text, a number or one of its handles.
    value: object
    hint: str = ""
    is_chosen: bool = False


@dataclass(frozen=True)
class InputField:
    name: str
    label: str
    # The kind is line, paragraph, integer, number, checkbox, file, files, choice or choices.
    kind: str
    hint: str = ""
    is_required: bool = False
    text: str = ""
    choices: Sequence[FieldChoice] = ()
    # These bound a number's value, a text's length, or how many choices or files there may be.
    least: float | None = None
    most: float | None = None
    has_autocomplete: bool = False

    @property
    def pattern(self) -> str:
        """Returns the regular expression that the text must fit, which is blank unless a number."""
        whole = r"[+\-]?[0-9]{1,15}"
        return {"integer": whole, "number": rf"{whole}(\.[0-9]+)?"}.get(self.kind, "")

    def filled(self, typed: str) -> "InputField":
        """Returns the field with this text entered, or with the choice that it names made."""
        word = typed.removeprefix("@").removeprefix("#").casefold()
        choices = [
            replace(each, is_chosen=word in (each.key.casefold(), each.label.casefold()))
            for each in self.choices
        ]
        return replace(self, text=typed, choices=choices)

    def read(self, posted: Posted) -> Any:
        """Returns what was entered, as simcord takes it. An empty option gives None."""
        given = posted.getall(f"field:{self.name}", [])
        chosen = [each.value for each in self.choices if each.key in given]
        match self.kind:
            case "checkbox":
                return bool(given)
            case "choice":
                return next(iter(chosen), None)
            case "choices":
                return chosen
            case "file":
                return next(iter(uploads(given)), None)
            case "files":
                return uploads(given)
            case "integer" | "number":
                number = int if self.kind == "integer" else float
                return number(given[0]) if re.fullmatch(self.pattern, "".join(given)) else None
        return typed_text(posted, f"field:{self.name}")


def typed_text(posted: Posted, name: str) -> str:
    """Returns a posted text, with the line ends that Discord would send."""
    return str(posted.get(name, "")).replace("\r\n", "\n")


def uploads(given: Sequence[object]) -> list[tuple[str, bytes]]:
    return [(each.filename, each.file.read()) for each in given if isinstance(each, FileField)]


def localised(visit: Visit, spec: Json, key: str) -> str:
    translations = spec.get(f"{key}_localizations") or {}
    return str(translations.get(visit.simulation.locale) or spec[key])


def of_option(visit: Visit, option: Json) -> InputField:
    choices = _choices_of_option(visit, option)
    return InputField(
        option["name"],
        localised(visit, option, "name"),
        "choice" if choices else _OPTION_KINDS[option["type"]],
        localised(visit, option, "description"),
        option.get("required", False),
        choices=choices,
        least=option.get("min_value", option.get("min_length")),
        most=option.get("max_value", option.get("max_length")),
        has_autocomplete=option.get("autocomplete", False),
    )


def _choices_of_option(visit: Visit, option: Json) -> list[FieldChoice]:
    if option["type"] == OptionType.BOOLEAN:
        return [FieldChoice("True", _("True"), True), FieldChoice("False", _("False"), False)]
    return _entities(visit, OptionType(option["type"]).name, option) or [
        FieldChoice(str(each["value"]), localised(visit, each, "name"), each["value"])
        for each in option.get("choices") or ()
    ]


def _entities(visit: Visit, kind: str, spec: Json) -> list[FieldChoice]:
    """Lists the members, roles or channels that an option or a menu of that kind offers."""
    types = spec.get("channel_types")
    channels = [
        each
        for each in visit.channels
        if each.guild and (not types or visit.backend.channels[each.id].type in types)
    ]
    offered: Mapping[str, Sequence[Any]] = {
        "USER": list(visit.server.members.values()),
        "ROLE": list(visit.server.guild.roles.values()),
        "CHANNEL": channels,
    }
    defaults = {str(each["id"]) for each in spec.get("default_values") or ()}
    return [
        FieldChoice(str(each.id), each.name, each, is_chosen=str(each.id) in defaults)
        for each in offered.get(kind, ())
    ]


def of_form(visit: Visit, form: Json) -> list[InputField]:
    """Lists a form's inputs. Riposte gives each of them a label."""
    return [
        replace(
            of_component(visit, each["component"]),
            label=each["label"],
            hint=each.get("description") or "",
        )
        for each in form["components"]
    ]


def of_component(visit: Visit, component: Json) -> InputField:
    kind = ComponentType(component["type"])
    field = InputField(
        component["custom_id"],
        component.get("placeholder") or "",
        "choices",
        is_required=component.get("required", True),
        least=component.get("min_values", component.get("min_length")),
        most=component.get("max_values", component.get("max_length")),
    )
    match kind:
        case ComponentType.TEXT_INPUT:
            shape = "paragraph" if component["style"] == _PARAGRAPH else "line"
            return replace(field, kind=shape, text=component.get("value") or "")
        case ComponentType.FILE_UPLOAD:
            return replace(field, kind="files")
        case ComponentType.CHECKBOX:
            return replace(field, kind="checkbox", text="on" * component.get("default", False))
    choices = _entities(visit, kind.name.removesuffix("_SELECT"), component) or [
        FieldChoice(
            each["value"],
            " ".join(filter(None, ((each.get("emoji") or {}).get("name"), each["label"]))),
            each["value"],
            each.get("description") or "",
            each.get("default", False),
        )
        for each in component.get("options", ())
    ]
    return replace(field, choices=choices)
