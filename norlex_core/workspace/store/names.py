"""What things in a workspace may be called."""

from collections.abc import Collection

from norlex_core.errors import NorLexError

MAX_NAME_LENGTH = 80


def check_new_name(name: str, kind: str, taken: Collection[str]) -> str:
    name = " ".join(name.split())
    if not name:
        raise NorLexError(f"Give the {kind} a name.")
    if len(name) > MAX_NAME_LENGTH or not name.isprintable() or "/" in name or "\\" in name:
        raise NorLexError(
            f"The name {name[:MAX_NAME_LENGTH]!r} will not do: a name has at most "
            f"{MAX_NAME_LENGTH} printable characters, and no slash, which would make it a path."
        )
    if name in taken:
        raise NorLexError(
            f"The workspace already has the {kind} {name!r}. "
            f"Give another name, such as {free_name(name, taken)!r}."
        )
    return name


def free_name(name: str, taken: Collection[str]) -> str:
    candidates = (name if n == 1 else f"{name}-{n}" for n in range(1, len(taken) + 2))
    return next(candidate for candidate in candidates if candidate not in taken)


def unknown(name: str, kind: str, known: Collection[str]) -> NorLexError:
    return NorLexError(
        f"There is no {kind} {name!r}, in the workspace or as a file. "
        f"The workspace has: {', '.join(known) or 'none'}."
    )
