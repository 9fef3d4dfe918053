import pytest

from norlex_core import NorLexError
from norlex_core.formats.wordnet import read_wordnet
from norlex_core.text import WordClass

# Norwegian WordNet's files are Latin-1, and name their namespaces through entities.
RDF = """<?xml version="1.0" encoding="ISO-8859-1"?>
<!DOCTYPE rdf:RDF [<!ENTITY dn "http://www.wordnet.dk/owl/instance/2009/03/instances/">]>
<rdf:RDF xmlns:rdf="http://www.w3.org/1999/02/22-rdf-syntax-ns#"
  xmlns:wn="http://www.w3.org/2006/03/wn/wn20/schema/"
  xmlns:dn_schema="http://www.wordnet.dk/owl/instance/2009/03/schema/">{}</rdf:RDF>"""
FILES = {
    "synset_attributes.rdf": """<rdf:Description rdf:about="&dn;synset-7">
        <dn_schema:connotation>negative</dn_schema:connotation></rdf:Description>""",
    "wordsenses.rdf": """<rdf:Description rdf:about="&dn;synset-7">
        <wn:containsWordSense rdf:resource="&dn;wordsense-1"/></rdf:Description>
        <wn:NounWordSense rdf:about="&dn;wordsense-1"><wn:word rdf:resource="&dn;word-2"/>
        </wn:NounWordSense>""",
    "words.rdf": """<wn:Word rdf:about="&dn;word-2"><wn:lexicalForm>gærning</wn:lexicalForm>
        <dn_schema:partOfSpeech>Noun</dn_schema:partOfSpeech></wn:Word>""",
}


def test_rdf(write):
    for name, body in FILES.items():
        file = write(f"net/{name}", RDF.format(body).encode("latin-1"))
    (entry,) = read_wordnet(file.parent).entries
    assert entry[:4] == ("gærning", "negative", 1, WordClass.NOUN)
    assert entry.source == "wordnet synset 7"


def test_tables(write):
    write("net/synset_attributes.csv", "1@connotation@positive@\n2@connotation@yes@\n1@domain@a@\n")
    write("net/wordsenses.csv", "9@5@1@@\n8@6@2@@\n")
    source = read_wordnet(write("net/words.csv", "5@skøn@Adjective@\n6@bil@Noun@\n").parent)
    assert [(entry.spelling, entry.weight) for entry in source.entries] == [("skøn", 1)]
    assert "names no side" in source.remarks[0]


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("words.rdf", "<a>connotation", "not valid RDF"),
        ("words.rdf", RDF.format(FILES["words.rdf"]), "no words with"),
        ("words.csv", "1@a@Noun@", "not a wordnet"),
    ],
)
def test_what_is_wrong_is_named(write, name, content, message):
    with pytest.raises(NorLexError, match=message):
        read_wordnet(write(name, content))


def test_dannet(shared_data):
    source = read_wordnet(shared_data / "dannet.tar.gz")
    sides = {entry.spelling: entry.weight for entry in source.entries}
    assert sides["fjols"] == -1
    assert source.remarks[0].startswith("22 synsets")
