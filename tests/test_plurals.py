import pytest

from norlex_cli.plurals import counted


@pytest.mark.parametrize(
    ("number", "plural", "said"),
    [
        (1, "entries", "1 entry"),
        (1, "new decisions", "1 new decision"),
        (1, "neutrals scored positive", "1 neutral scored positive"),
        (0, "words", "0 words"),
        (2001, "entries", "2,001 entries"),
    ],
)
def test_only_one_is_singular(number, plural, said):
    assert counted(number, plural) == said
