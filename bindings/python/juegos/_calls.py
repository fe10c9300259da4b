"""The C conventions, once: statuses become exceptions, and out parameters become results."""

import os
from array import array
from collections.abc import Callable, Collection, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import fields
from enum import IntEnum
from functools import cache
from typing import TYPE_CHECKING, Any, TypeVar, TypeVarTuple, cast

from ._native import ffi, lib

if TYPE_CHECKING:
    from ._native import JuegosWork, Pointer, String

T = TypeVar("T")
U = TypeVar("U")
Ts = TypeVarTuple("Ts")
Path = str | os.PathLike[str]
Progress = Callable[[int, int], bool | None]
"""Told the work done and its total. Returning False cancels."""


class Status(IntEnum):
    """The kinds of failure, as the C header describes them."""

    OK = lib.JUEGOS_OK
    NULL_POINTER = lib.JUEGOS_NULL_POINTER
    NULL_HANDLE = lib.JUEGOS_NULL_HANDLE
    INVALID_HANDLE = lib.JUEGOS_INVALID_HANDLE
    WRONG_HANDLE = lib.JUEGOS_WRONG_HANDLE
    INVALID_TEXT = lib.JUEGOS_INVALID_TEXT
    OUT_OF_RANGE = lib.JUEGOS_OUT_OF_RANGE
    SHORT_BUFFER = lib.JUEGOS_SHORT_BUFFER
    ALREADY_OWNED = lib.JUEGOS_ALREADY_OWNED
    GAME_OVER = lib.JUEGOS_GAME_OVER
    ILLEGAL_MOVE = lib.JUEGOS_ILLEGAL_MOVE
    WRONG_STATE = lib.JUEGOS_WRONG_STATE
    BAD_FORMAT = lib.JUEGOS_BAD_FORMAT
    NEWER_FORMAT = lib.JUEGOS_NEWER_FORMAT
    IO_ERROR = lib.JUEGOS_IO_ERROR
    CONTRADICTION = lib.JUEGOS_CONTRADICTION
    OVER_BUDGET = lib.JUEGOS_OVER_BUDGET
    CANCELLED = lib.JUEGOS_CANCELLED
    INTERNAL_ERROR = lib.JUEGOS_INTERNAL_ERROR


class JuegosError(Exception):
    """A call failed and changed nothing. `status` gives the kind of cause."""

    def __init__(self, message: str, status: Status = Status.INTERNAL_ERROR) -> None:
        super().__init__(message)
        self.status = status


def tr(english: str, spanish: str) -> str:
    return spanish if lib.juegos_language() == lib.JUEGOS_LANGUAGE_SPANISH else english


def one_of(value: T, allowed: Collection[T], name: str) -> T:
    if value not in allowed:
        listed = ", ".join(map(repr, allowed))
        raise ValueError(
            tr(
                f"`{name}` is {value!r}, but must be one of {listed}",
                f"`{name}` es {value!r}, pero debe ser uno de estos: {listed}",
            )
        )
    return value


def seeded(seed: int | None) -> int:
    return lib.juegos_random_seed() if seed is None else seed


def check(status: int) -> None:
    if status:
        raise JuegosError(ffi.string(lib.juegos_last_error()).decode(), Status(status))


def encoded(text: Path) -> bytes:
    data = os.fspath(text).encode(errors="surrogatepass")
    if b"\0" in data:
        message = tr("the text holds a NUL character", "el texto contiene un carácter NUL")
        raise JuegosError(message, Status.INVALID_TEXT)
    return data


def optional(text: str | None) -> "bytes | String":
    return ffi.NULL if text is None else encoded(text)


@cache
def _array_type(function: object) -> Any:
    """That of the buffer which a C function fills. Its capacity is the last parameter."""
    return ffi.typeof(ffi.getctype(ffi.typeof(function).args[-2].item, "[]"))


@cache
def _out_type(function: object) -> Any:
    return ffi.typeof(function).args[-1]


def result(function: "Callable[[*Ts, Pointer[T]], int]", *arguments: *Ts) -> T:
    """Calls a function that writes one value."""
    out: Pointer[T] = ffi.new(_out_type(function))
    check(function(*arguments, out))
    return out[0]


def filled(
    count: int, function: "Callable[[*Ts, Pointer[T], int], int]", *arguments: *Ts
) -> "Pointer[T]":
    """Calls a function that fills a buffer. Its items live only as long as the buffer does."""
    items: Pointer[T] = ffi.new(_array_type(function), count)
    check(function(*arguments, items, count))
    return items


def listed(function: "Callable[[*Ts, Pointer[T], int], int]", *arguments: *Ts) -> "Pointer[T]":
    """As `filled`, for any number of items. Only the call itself can count them: another thread
    may move before it or after it."""
    kind, room = _array_type(function), 128
    while True:
        items: Pointer[T] = ffi.new(kind, room)
        status, count = function(*arguments, items, room), lib.juegos_last_count()
        if status != lib.JUEGOS_SHORT_BUFFER:
            check(status)
            written = ffi.buffer(items, count * ffi.sizeof(kind.item))
            return cast("Pointer[T]", ffi.from_buffer(kind, written))
        room = 2 * count


def to_bytes(items: "Pointer[int]") -> bytes:
    return bytes(ffi.buffer(items))


def zeros(code: str, count: int) -> "array[Any]":
    return array(code, [0]) * count


def shaped(items: "array[Any]", shape: Sequence[int]) -> memoryview:
    """The same memory, with dimensions. Python allows none to an empty buffer."""
    view: Any = memoryview(items)
    return memoryview(view.cast("B").cast(items.typecode, shape) if items else view)


def text(pointer: "String") -> str:
    """Takes over a returned string. One that is rightly absent is empty."""
    if pointer == ffi.NULL:
        check(lib.juegos_last_status())
        return ""
    try:
        return str(ffi.string(pointer).decode())
    finally:
        lib.juegos_string_destroy(pointer)


def record(kind: type[T], struct: object, /, **converted: Any) -> T:
    """Copies a C struct to the dataclass with the same fields, but for those given."""
    dataclass_type: Any = kind
    names = [field.name for field in fields(dataclass_type) if field.name not in converted]
    return kind(**{name: getattr(struct, name) for name in names}, **converted)


@contextmanager
def work(threads: int, progress: Progress | None) -> Iterator["Pointer[JuegosWork]"]:
    """A JuegosWork. An exception in the callback, Ctrl-C too, cancels and is raised again."""
    raised: list[BaseException] = []

    def report(done: int, total: int, _: Any) -> bool:
        return progress is None or progress(done, total) is not False

    callback = ffi.callback(
        "bool(uint64_t, uint64_t, void *)", report, False, lambda _, error, __: raised.append(error)
    )
    try:
        yield ffi.new("JuegosWork *", [threads, callback, ffi.NULL])
    except JuegosError:
        if raised:
            raise raised[0] from None
        raise
