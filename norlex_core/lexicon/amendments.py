"""A large dict with its latest changes kept beside it, so that one more change copies only them."""

from collections import ChainMap

MOST_CHANGES = 500  # More than these are joined to the rest.


def unamended[Key, Value](whole: dict[Key, Value]) -> ChainMap[Key, Value]:
    return ChainMap({}, whole)


def amended[Key, Value](old: ChainMap[Key, Value], more: dict[Key, Value]) -> ChainMap[Key, Value]:
    changes, rest = old.maps
    new = ChainMap({**changes, **more}, rest)
    return unamended(joined(new)) if len(changes) + len(more) > MOST_CHANGES else new


def joined[Key, Value](chain: ChainMap[Key, Value]) -> dict[Key, Value]:
    """As one dict, which is far quicker to read through."""
    changes, rest = chain.maps
    return {**rest, **changes}
