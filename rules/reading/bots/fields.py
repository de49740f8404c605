"""The field types and the validation that the PluralKit and Tupperbox readers share."""

from typing import Annotated, Any, TypeVar

from pydantic import BaseModel, BeforeValidator, ValidationError

from rules.errors import Refusal

M = TypeVar("M", bound=BaseModel)


def _text(value: object) -> object:
    # A bot that cuts text to length can leave half of an emoji, which nothing can store.
    if isinstance(value, str):
        return value.encode(errors="ignore").decode()
    return "" if value is None else value


def _id(value: object) -> object:
    """Turns a numeric id into text. A program that saves the file again may write 7 as 7.0."""
    is_whole = type(value) is int or (isinstance(value, float) and value.is_integer())
    return str(value).removesuffix(".0") if is_whole else value


# A text that is null or absent is read as "".
Text = Annotated[str, BeforeValidator(_text)]
Id = Annotated[Text, BeforeValidator(_id)]
Listed = Annotated[list[Any], BeforeValidator(lambda value: [] if value is None else value)]


def checked(shape: type[M], item: object, bot: str) -> M:
    try:
        return shape.model_validate(item)
    except ValidationError as error:
        path = error.errors(include_input=False)[0]["loc"]
    raise Refusal("import-export-field", typed=str(path[0]) if path else "name", bot=bot)


def origins(bot: str, own_id: str) -> tuple[str, ...]:
    return (f"{bot.lower()}:{own_id}",) if own_id else ()
