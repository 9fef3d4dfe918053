"""Each language's negators and intensifiers, and the words that bound a negator's scope."""

from collections.abc import Mapping
from typing import NamedTuple


class ShifterWords(NamedTuple):
    """Spaces divide the words. A lexicon can replace the first two lists."""

    negators: str = ""
    intensifiers: Mapping[float, str] = {}
    clause_openers: str = ""
    joiners: str = ""  # These join either two words or two claims.
    auxiliaries: str = ""  # The verbs of a new claim that the tagger gives no class.
    cancellers: str = ""  # Straight after a negator, they deny nothing: "ikke bare".
    doubts: str = ""  # To deny these is to affirm what follows: "uten noen tvil".
    fixed_pairs: str = ""  # As "vært_bedre". The last word neither shifts nor is turned.


SHIFTER_WORDS = {
    "no": ShifterWords(
        negators="ikke ikkje aldri neppe ingen inga intet inkje ingenting uten utan verken "
        "hverken korkje",
        intensifiers={
            1.5: "veldig svært særdeles ekstremt utrolig utruleg usedvanlig usedvanleg uhyre meget "
            "ytterst enormt virkelig verkeleg skikkelig skikkeleg fryktelig frykteleg forferdelig "
            "forferdeleg vanvittig sinnssykt sykt voldsomt overmåte umåtelig uendelig "
            "fullstendig totalt aldeles absolutt dypt djupt aller helt heilt",
            0.5: "litt noe noko nokså temmelig temmeleg ganske delvis tidvis relativt "
            "forholdsvis nesten smule tanke",
            -0.75: "lite mindre",
        },
        clause_openers="men fordi når selv sjøl sjølv enn mens medan dersom hvis viss derfor difor "
        "dessuten dessutan",
        joiners="og samt",
        auxiliaries="er var blir ble blei vert vart har hadde kan kunne vil ville skal",
        cancellers="bare berre kun minst desto annet anna rart",
        doubts="tvil tvile tviler tvilar tvilte tvilt sidestykke",
        fixed_pairs="desto_mindre eller_mindre vært_bedre vore_betre vært_verre vore_verre",
    ),
    "en": ShifterWords(
        negators="not no never neither nor without hardly scarcely barely nobody none nothing "
        "nowhere cannot n't ain't aren't can't couldn't didn't doesn't don't hadn't hasn't haven't "
        "isn't mightn't mustn't needn't shan't shouldn't wasn't weren't won't wouldn't aint arent "
        "cant couldnt didnt doesnt dont hadnt hasnt havent isnt mustnt neednt shouldnt wasnt "
        "werent wont wouldnt",
        intensifiers={
            1.5: "very extremely really incredibly absolutely totally utterly highly terribly "
            "awfully",
            0.5: "slightly somewhat fairly rather partly almost bit",
            -0.75: "less",
        },
        clause_openers="but because although though than while whereas however if when unless",
        joiners="and",
        cancellers="only just merely least wonder short",
        doubts="doubt doubts doubted doubting question denying",
        fixed_pairs="or_less the_less be_better been_better be_happier been_happier be_worse "
        "been_worse",
    ),
    "da": ShifterWords(
        negators="ikke ej aldrig næppe ingen intet ingenting uden hverken",
        intensifiers={
            1.5: "meget særdeles ekstremt utrolig utroligt virkelig rigtig yderst enormt frygtelig "
            "frygteligt forfærdelig fuldstændig totalt absolut helt",
            0.5: "lidt temmelig ganske nogenlunde delvis forholdsvis næsten",
            -0.75: "mindre",
        },
        clause_openers="men fordi når selvom selv end mens hvis derfor",
        joiners="og samt",
        cancellers="bare kun blot mindst desto andet",
        doubts="tvivl tvivle tvivler sidestykke",
        fixed_pairs="desto_mindre eller_mindre være_bedre været_bedre",
    ),
    "sv": ShifterWords(
        negators="inte ej icke aldrig knappast ingen inget inga ingenting utan varken",
        intensifiers={
            1.5: "mycket väldigt extremt otroligt verkligen riktigt ytterst enormt fruktansvärt "
            "fullständigt totalt absolut helt",
            0.5: "lite ganska tämligen delvis relativt nästan",
            -0.75: "mindre föga",
        },
        clause_openers="men eftersom när fast fastän än medan därför",
        joiners="och samt",
        cancellers="bara endast enbart minst desto annat också även",
        doubts="tvekan tvivel tvivla tvivlar",
        fixed_pairs="desto_mindre eller_mindre vara_bättre varit_bättre",
    ),
    "de": ShifterWords(
        negators="nicht nie niemals kaum kein keine keinem keinen keiner keines keineswegs nichts "
        "niemand ohne weder",
        intensifiers={
            1.5: "sehr äußerst extrem unglaublich wirklich besonders total völlig absolut "
            "furchtbar schrecklich",
            0.5: "etwas ziemlich bisschen teilweise relativ fast",
            -0.75: "wenig weniger",
        },
        clause_openers="aber sondern weil denn obwohl wenn während jedoch",
        joiners="und sowie",
        cancellers="nur bloß zuletzt wunder",
        doubts="zweifel frage",
        fixed_pairs="oder_weniger ein_wenig",
    ),
}


def shifter_words(language: str) -> ShifterWords:
    """Empty for a language that NorLex has no lists for."""
    return SHIFTER_WORDS.get(language, ShifterWords())
