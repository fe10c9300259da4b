"""The library's definitions cross the C ABI as JSON. A dataclass's annotations say how each of its
fields is written and read, so a new key needs only its line there."""

import json
import math
import os
import re
from collections import abc
from dataclasses import MISSING, fields, is_dataclass
from enum import Enum
from functools import cache
from operator import index
from types import NoneType, UnionType
from typing import TYPE_CHECKING, Any, ClassVar, Self, cast, get_args, get_origin

from . import _calls as c

if TYPE_CHECKING:
    from ._native import String


class Record:
    """A frozen dataclass whose fields are the keys of one of the library's definitions."""

    __dataclass_fields__: ClassVar[dict[str, Any]]
    _KEYS: ClassVar[dict[str, str]] = {}
    """The library's key, for each field that has another name."""

    @classmethod
    def _read(cls, data: dict[str, Any]) -> Self:
        """What comes from the library is valid already, so the constructor is left out."""
        record = cls.__new__(cls)
        for name, key, hint in _fields(cast(Any, cls)):
            vars(record)[name] = typed(hint, data[key])
        return record

    def __getstate__(self) -> dict[str, Any]:
        return {field.name: getattr(self, field.name) for field in fields(self)}

    def __setstate__(self, state: dict[str, Any]) -> None:
        """A pickle from an earlier version lacks the newer fields."""
        for field in fields(self):
            default = field.default if field.default_factory is MISSING else field.default_factory()
            vars(self)[field.name] = state.get(field.name, default)


@cache
def _fields(kind: Any) -> list[tuple[str, str, Any]]:
    return [(f.name, kind._KEYS.get(f.name, f.name), f.type) for f in fields(kind)]


@cache
def _parts(hint: Any) -> tuple[Any, tuple[Any, ...]]:
    """The class and the parameters of a hint, apart from any `| None`."""
    if isinstance(hint, UnionType):
        (hint,) = (part for part in get_args(hint) if part is not NoneType)
    return get_origin(hint) or hint, get_args(hint)


def typed(hint: Any, data: Any) -> Any:
    """JSON's data as a value of the type hinted."""
    if data is None:
        return None
    kind, parts = _parts(hint)
    if kind in (list, tuple):
        return kind(typed(parts[0], item) for item in data)
    if kind in (dict, abc.Mapping):
        return {typed(parts[0], key): typed(parts[1], item) for key, item in data.items()}
    if issubclass(kind, Enum):
        return kind[re.sub("-|(?=[A-Z])", "_", data).upper()]
    if issubclass(kind, Record):
        return kind._read(data)
    return kind(**data) if isinstance(data, dict) else data


def plain(hint: Any, value: Any) -> Any:
    """The reverse of `typed`. What JSON cannot hold goes as text, for the library to refuse."""
    if value is None:
        return None
    kind, parts = _parts(hint)
    if kind in (list, tuple):
        return [plain(parts[0], item) for item in value]
    if kind is abc.Mapping:
        return {plain(parts[0], key): plain(parts[1], item) for key, item in value.items()}
    if issubclass(kind, Enum):
        return next((known.name.lower() for known in kind if known == value), str(value))
    if issubclass(kind, Record):
        return {key: plain(hint, getattr(value, name)) for name, key, hint in _fields(kind)}
    if kind is int and not 0 <= index(value) < 2**64:
        raise OverflowError(c.tr(f"{value} does not fit uint64_t", f"{value} no cabe en uint64_t"))
    if kind is float and not math.isfinite(value):
        return str(value)
    return os.fspath(value) if kind is str else kind(value)


def rebuilt(hint: Any, data: Any) -> Any:
    """The reverse of `dataclasses.asdict`, after JSON. What is an object already stays as it is."""
    kind, parts = _parts(hint)
    if kind is tuple and isinstance(data, list | tuple):
        return tuple(rebuilt(parts[0], item) for item in data)
    if kind is abc.Mapping and isinstance(data, dict):
        return {rebuilt(parts[0], key): item for key, item in data.items()}
    if issubclass(kind, Enum) and isinstance(data, int | str):
        return kind(int(data))
    if isinstance(kind, type) and is_dataclass(kind) and isinstance(data, dict):
        hints = {field.name: field.type for field in fields(kind)}
        return kind(**{key: rebuilt(hints.get(key, object), item) for key, item in data.items()})
    return data


def dumped(data: Any) -> bytes:
    return c.encoded(json.dumps(data, ensure_ascii=False))


def loaded(text: "String") -> Any:
    """Takes over a returned string."""
    return json.loads(c.text(text))
