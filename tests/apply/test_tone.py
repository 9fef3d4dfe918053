"""Groups, their tone and their differences, against pandas, SciPy and simulation."""

import numpy as np
import pandas as pd
import pytest
from scipy import stats

from norlex_core import Corpus, Document, NorLexError, import_file, score_table, score_texts
from norlex_core.apply import Grouping, Per, TextScores, Tone, columns_to_group_by, group_by
from norlex_core.formats import AmbiguousDates, read_corpus
from norlex_core.formats.dates import iso_dates
from norlex_core.scoring import Scores


@pytest.fixture
def corpus_of(write):
    def corpus_of(**columns):
        frame = pd.DataFrame(columns)
        return read_corpus(write("a.csv", frame.assign(text=frame.get("text", "x")).to_csv()))

    return corpus_of


def names_by_row(grouping):
    return [grouping.names[at] for at in grouping.members]


def test_a_groups_figures_follow_from_the_scored_table(workspace, sample):
    table = score_table(sample.columns.to_pandas())
    table["words"] = [len(text.split()) for text in table["text"]]
    for name, group in workspace.tone("norlex-no", "sample", "CATEGORY").groups.items():
        own = table[table["category"] == name]
        assert group.words == pytest.approx(own["words"].sum(), rel=0.01)
        assert group.tone == pytest.approx(100 * own["score"].sum() / group.words)
        shares = [(own["hits"] > 0).mean(), (own["score"] > 0).mean(), (own["score"] < 0).mean()]
        assert [group.texts, *group[-3:]] == pytest.approx([len(own), *shares])


def test_on_texts_of_one_length_the_intervals_are_students_and_welchs(workspace, corpus_of):
    first, second = [1, 1, -1, 0, 1, 1], [-1, 0, -1, 1]
    texts = [{1: "god mat.", 0: "en mat", -1: "dårlig mat"}[score] for score in first + second]
    corpus = corpus_of(text=[*texts, " ", "god"], by=[*"aaaaaabbbb", "a", "c"])
    tone, a, b = workspace.tone("seeds", corpus, "by"), 50 * np.array(first), 50 * np.array(second)
    assert tone.groups["a"].interval == pytest.approx(stats.ttest_1samp(a, 0).confidence_interval())
    welch = stats.ttest_ind(a, b, equal_var=False).confidence_interval()
    assert tone.difference("a", "b").interval == pytest.approx(welch)
    assert tone.rows_in("a").tolist() == list(range(6))
    assert tone.groups["c"].interval is tone.difference("a", "c").interval is None
    assert tone.extremes == ("a", "b")


def test_the_interval_covers_the_tone_of_texts_of_any_length(sample, seeds):
    random, draws, size = np.random.default_rng(0), 1000, 100
    population = TextScores.of(Scores.of(sample.index, seeds))
    rows = random.integers(len(sample), size=draws * size)
    drawn = TextScores(*(column[rows] for column in population))
    grouping = Grouping("", Per.VALUE, [str(n) for n in range(draws)], np.arange(len(rows)) // size)
    filled = Corpus.of("filled", [Document("x")] * len(rows), "en")
    groups = Tone(Scores.of(filled.index, seeds), drawn, grouping).groups.values()
    true = 100 * population.scores.sum() / population.words.sum()
    assert 0.93 <= np.mean([g.interval[0] <= true <= g.interval[1] for g in groups]) <= 0.97


def test_length_alone_changes_no_tone(workspace, corpus_of):
    texts = ["Maten var god.", "Ikke vakker, men veldig morsom.", "Vi gikk hjem."]
    corpus = corpus_of(text=texts + [f"{text} " * 40 for text in texts], by=[*"aaabbb"])
    tone = workspace.tone("seeds", corpus, "by")
    assert tone.groups["a"].tone == pytest.approx(tone.groups["b"].tone)
    assert tone.groups["a"].tone > 0


@pytest.mark.parametrize("rule", ["weighted", "count"])
@pytest.mark.parametrize("lexicon", ["norlex-no", "norlex-reviews"])
def test_the_words_add_up_to_the_difference(workspace, sample, lexicon, rule):
    tone = workspace.tone(lexicon, "sample", "category", rule=rule)
    difference = tone.difference("products", "screen")
    parts = [shift.part for shift in difference.shifts]
    assert sum(parts) + difference.baseline == pytest.approx(difference.size)
    assert parts == sorted(parts, key=abs, reverse=True)

    def by_hand(name, entry):
        scored = score_texts(sample.texts.take(tone.rows_in(name)).to_pylist(), lexicon, rule)
        own = (hit.value - hit.baseline for one in scored for hit in one.hits if hit.entry == entry)
        return 100 * sum(own) / tone.groups[name].words

    entry, *rates = difference.shifts[0]
    assert rates == pytest.approx([by_hand("products", entry), by_hand("screen", entry)])


@pytest.mark.parametrize(
    ("typed", "expected"),
    [
        ("31.01.2024|31.1.24|31. 1. 2024|31/1-24|31-01-2024|31/01/24 14:30", "2024-01-31"),
        ("2024-01-31T10:00:00+01:00|2024/1/31|2024.01.31 10.30|20240131", "2024-01-31"),
        ("3. mai 2024|fredag 3. mai 2024 kl. 14.30|May 3rd, 2024|03-May-24|3.5.2024", "2024-05-03"),
        ("1/31/2024 2:05 PM|Wed, 31 Jan 2024 10:00:00 GMT|31.01.2024 10.30", None),
        ("45322|45322,5|1706695200|1706695200000|31. jan. 2024", "2024-01-31"),
        ("des. 2024|Desember 2024|2024-12|12/2024|12.2024", "2024-12"),
        ("vet ikke|31.02.2024|mars|7|1,5|0150|1.2.3|" + "9" * 5000, ""),
    ],
)
def test_dates_as_people_type_them(typed, expected):
    if expected is None:
        with pytest.raises(AmbiguousDates, match=r"'31.01.2024' has the day first, and '1/31"):
            iso_dates(typed.split("|"))
    else:
        assert set(iso_dates(typed.split("|"), are_dates=True).values()) == {expected}


def test_unclear_dates_need_their_order(norlex, write):
    write("a.csv", "text;når\ngod;1/2/2024\nsvak;3/2/2024\ngod;vet ikke\n")
    with pytest.raises(NorLexError, match=r"may be 2024-02-01 or 2024-01-02. Give --dates"):
        norlex("tone seeds a.csv --by når")
    for order, months in ("day-first", ["2024-02"]), ("month-first", ["2024-01", "2024-03"]):
        groups = norlex(f"tone seeds a.csv --by når --per month --dates {order} --json")["groups"]
        assert [group["name"] for group in groups] == [*months, "(no date)"]
        assert "give no month (1): vet ikke" in norlex.remarks


def test_periods_are_those_of_pandas(corpus_of):
    days = pd.Series(pd.date_range("2020-12-20", "2022-01-10"))
    corpus, weeks = corpus_of(sendt=days.dt.strftime("%d.%m.%y %H:%M")), days.dt.isocalendar()
    expected = {
        "week": [f"{year}-W{week:02}" for year, week, _ in weeks.to_numpy()],
        "quarter": [str(one).replace("Q", "-Q") for one in days.dt.to_period("Q")],
        **{per: days.dt.to_period(per[0].upper()).astype(str) for per in ("day", "month", "year")},
    }
    for per, names in expected.items():
        assert names_by_row(group_by(corpus, "sendt", per)) == list(names)
    assert group_by(corpus, "sendt").per == "quarter"


def test_each_kind_of_column_gets_its_kind_of_groups(corpus_of):
    rows = range(200)
    corpus = corpus_of(
        alder=[f"{n},5" if n else "ukjent" for n in rows],
        postnr=[f"{max(n - 100, 0):04}" for n in rows],
        år=[2001 + n % 3 for n in rows],
        trinn=[["10", "9", " 9 ", ""][n % 4] for n in rows],
        sted=["Oslo", "bergen"] * 100,
    )
    assert columns_to_group_by(corpus)[:3] == ["sted", "trinn", "år"]
    assert group_by(corpus, "sted").names == ["bergen", "Oslo"]
    assert names_by_row(group_by(corpus, "trinn"))[:4] == ["10", "9", "9", "(empty)"]
    assert group_by(corpus, "trinn").names == ["9", "10", "(empty)"]
    assert group_by(corpus, "år").about == "år, per year"
    assert np.bincount(group_by(corpus, "alder").members).tolist() == [40, 40, 39, 40, 40, 1]
    assert group_by(corpus, "(length)").names == ["1 words"]
    postcodes = group_by(corpus, "postnr")
    assert (postcodes.names[0], postcodes.names[-1]) == ("0000", "(others)")
    assert np.bincount(postcodes.members)[[0, -1]].tolist() == [101, 70]
    for column, per, problem in [
        ("by", None, "no column 'by'. Its columns are"),
        ("sted", "month", "no dates"),
        ("sted", "fifth", "no numbers"),
        ("sted", "fortnight", "Choose value, fifth"),
    ]:
        with pytest.raises(NorLexError, match=problem):
            group_by(corpus, column, per)


def test_the_command_prints_groups_and_words(norlex, workspace, write):
    import_file(workspace, "corpus", write("a.csv", "text,by\ngod mat,a\nsvak mat nå da,b\n"))
    lines = norlex("tone seeds a --between a b --by by").splitlines()
    assert [line.split("\t")[:4] for line in lines[1:3]] == [
        ["a", "1", "2", "50"],
        ["b", "1", "4", "-25"],
    ]
    assert lines[-2:] == ["god\t50", "svak\t25"]
    with pytest.raises(NorLexError, match=r"no group 'c'. The groups are 'a', 'b'"):
        norlex("tone seeds a --between a c --by by")
    with pytest.raises(NorLexError, match="languages differ"):
        norlex("tone seeds-en a")
