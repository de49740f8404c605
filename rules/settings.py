"""The house rules that are single values, with what each may be and how it is written."""

import re
from abc import ABC, abstractmethod
from dataclasses import KW_ONLY, dataclass, replace
from typing import Any

from rules.errors import Refusal
from rules.house import HouseRules
from rules.names import fold

YES = ("yes", "y", "true", "on", "1", "sim", "verdadeiro")
NO = ("no", "n", "false", "off", "0", "nao", "falso")

_NONE = {"none", "no limit", "off", "nenhum", "sem limite"}
_WHOLE = re.compile(r"\+?([0-9]{1,9})(?:[.,]0{1,2})?")


@dataclass(frozen=True)
class Setting(ABC):
    key: str
    # An export has this text as the comment above the setting.
    about: str
    _: KW_ONLY
    # The value and its default are in this field of `HouseRules`. A setting without a field is kept
    # in `others`.
    field: str | None = None
    default: int | None = None

    @property
    @abstractmethod
    def allowed(self) -> str: ...

    @abstractmethod
    def read(self, typed: str) -> int | None:
        """Raises ValueError for what is not allowed."""

    @abstractmethod
    def write(self, house: HouseRules) -> str: ...

    def value(self, house: HouseRules) -> Any:
        return (
            getattr(house, self.field) if self.field else house.others.get(self.key, self.default)
        )

    def apply(self, house: HouseRules, typed: str, line: int | None = None) -> HouseRules:
        try:
            value = self.read(typed)
        except ValueError:
            key, allowed = self.key, self.allowed
            if line is None:
                raise Refusal("house-value", key=key, typed=typed, allowed=allowed) from None
            raise Refusal(
                "house-line-value", line=line, key=key, typed=typed, allowed=allowed
            ) from None
        return self.set(house, value)

    def set(self, house: HouseRules, value: Any) -> HouseRules:
        if self.field:
            return replace(house, **{self.field: value})
        others = {key: each for key, each in house.others.items() if key != self.key}
        return replace(
            house, others=others if value == self.default else others | {self.key: value}
        )


@dataclass(frozen=True)
class NumberSetting(Setting):
    low: int
    high: int
    optional: bool = False

    @property
    def allowed(self) -> str:
        return f"{self.low}–{self.high}" + (" / none" if self.optional else "")

    def read(self, typed: str) -> int | None:
        if self.optional and fold(typed) in _NONE:
            return None
        whole = _WHOLE.fullmatch(fold(typed))
        if not whole or not self.low <= int(whole[1]) <= self.high:
            raise ValueError(typed)
        return int(whole[1])

    def write(self, house: HouseRules) -> str:
        return str(self.value(house)).lower()


@dataclass(frozen=True)
class SwitchSetting(Setting):
    # The first word of each list is the one that is written.
    on: tuple[str, ...] = YES
    off: tuple[str, ...] = NO

    @property
    def allowed(self) -> str:
        return f"{self.on[0]} / {self.off[0]}"

    def read(self, typed: str) -> bool:
        if fold(typed) not in self.on + self.off:
            raise ValueError(typed)
        return fold(typed) in self.on

    def write(self, house: HouseRules) -> str:
        return (self.on if self.value(house) else self.off)[0]
