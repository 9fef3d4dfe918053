"""A method's settings are one NamedTuple. Its checks, options, form and stored record follow.

    class Walk(NamedTuple):
        k: Annotated[int, About("Neighbours", low=1, high=100)] = 25

A field is an int, a float, a bool, a str, a Literal, a tuple of one of those, or one of those or
None. A field without an `About` is for Python alone: it gets no option and no widget.
"""

from collections.abc import Mapping
from functools import cache
from numbers import Integral, Real
from types import NoneType
from typing import Any, Literal, NamedTuple, get_args, get_origin, get_type_hints

from norlex_core.errors import NorLexError

MAX_SEED = 2**32 - 1


type Settings = NamedTuple


class About(NamedTuple):
    label: str  # Of its widget, and in messages.
    help: str = ""
    low: float | None = None
    high: float | None = None
    option: str = ""  # On the command line, where it is not the field's name: "-k".


class Field(NamedTuple):
    name: str
    kind: type  # int, float, bool or str.
    about: About
    choices: tuple[Any, ...]  # Those of a Literal.
    is_repeated: bool  # A tuple.
    is_optional: bool  # None is allowed, and leaves the choice to the method.


@cache
def fields_of(settings_type: type) -> list[Field]:
    """The fields that have an `About`."""
    fields = []
    for name, hint in get_type_hints(settings_type, include_extras=True).items():
        if hasattr(hint, "__metadata__"):
            kind, about = get_args(hint)
            is_optional = NoneType in get_args(kind)
            kind = get_args(kind)[0] if is_optional else kind
            is_repeated = get_origin(kind) is tuple
            kind = get_args(kind)[0] if is_repeated else kind
            choices = get_args(kind) if get_origin(kind) is Literal else ()
            kind = type(choices[0]) if choices else kind
            fields.append(Field(name, kind, about, choices, is_repeated, is_optional))
    return fields


def with_changes[S: Settings](defaults: S, changes: Mapping[str, Any]) -> S:
    """Checked settings from names and values, as Python's keywords and JSON give them."""
    known = defaults._asdict()
    for name in changes.keys() - known.keys():
        raise NorLexError(f"This method has no setting {name!r}. It has: {', '.join(known)}.")
    values = {name: tuple(v) if isinstance(v, list) else v for name, v in changes.items()}
    return checked(defaults._replace(**values))


def checked[S: Settings](settings: S) -> S:
    values = settings._asdict()
    for field in fields_of(type(settings)):
        value = values[field.name]
        if value is None and field.is_optional:
            continue
        if field.is_repeated and not isinstance(value, tuple):
            raise NorLexError(f"{field.about.label} ({field.name}) takes a list, not {value!r}.")
        for one in value if field.is_repeated else [value]:
            if demand := _unmet(field, one):
                raise NorLexError(
                    f"{field.about.label} ({field.name}) is {one!r}; it must be {demand}."
                )
    return settings


def _unmet(field: Field, value: object) -> str:
    """What the value should have been, or nothing if it will do."""
    low, high = field.about.low, field.about.high
    if field.choices:
        return "" if value in field.choices else f"one of {', '.join(map(str, field.choices))}"
    if field.kind not in (int, float):
        return ""
    number: Any = value
    is_number = isinstance(value, Integral if field.kind is int else Real)
    if is_number and (low is None or number >= low) and (high is None or number <= high):
        return ""
    limits = [f"{word} {at:,}" for word, at in [("from", low), ("up to", high)] if at is not None]
    return " ".join(["a whole number" if field.kind is int else "a number", *limits])
