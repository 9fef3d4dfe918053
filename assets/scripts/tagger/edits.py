"""From a form and its lemma to the edit that the wordbook stores."""

from os.path import commonprefix

Edit = tuple[int, str]  # How many letters to cut from the end, and what to add.


def shared_start(first: str, second: str) -> int:
    """How many letters two strings begin with alike."""
    return len(commonprefix([first, second]))  # noqa: RUF071 (These are words, not paths.)


def edit_between(form: str, lemma: str) -> Edit:
    """The shortest edit from the form to the lemma."""
    shared = shared_start(form, lemma)
    return len(form) - shared, lemma[shared:]
