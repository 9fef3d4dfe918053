"""A made-up survey without labels, as a Norwegian spreadsheet would save it."""

import csv
import random
from datetime import date, timedelta

QUESTION = "Har du noe mer å fortelle oss om oppholdet ditt på sykehuset denne gangen?"
HEADER = ["nr", "postnr", "avdeling", "label", "Besvart", QUESTION]
PRAISE = {"Føde": 0.8, "Kirurgi": 0.6, "Kreft": 0.55, "<b>Akutt</b>": 0.3}
THINGS = ["Maten", "Legen", "Rommet", "Informasjonen", "Personalet", "Ventetiden", "Oppfølgingen"]
GOOD = ["god", "veldig hyggelig", "utmerket", "flott", "fantastisk", "ikke dårlig"]
BAD = ["dårlig", "elendig", "ikke god", "ubehagelig", "skuffende"]
PLAIN = [
    "Jeg kom på mandag.",
    "Vi tok bussen hjem; det regnet.",
    'Hun sa "hei".',
    "Rom 12\nand. etg.",
]


def answers(count, seed=0):
    choose = random.Random(seed)
    for number in range(count):
        ward = choose.choice(list(PRAISE))
        day = date(2024, 1, 1) + timedelta(choose.randrange(366))
        words = GOOD if choose.random() < PRAISE[ward] else BAD
        said = [f"{choose.choice(THINGS)} var {choose.choice(words)}.", choose.choice(PLAIN)]
        text = " ".join(choose.sample(said, choose.choice([0, *[1, 2] * 10])))
        postcode, batch = f"{choose.randrange(150, 170):04}", choose.choice(["vår", "høst"])
        yield [f"{number:06}", postcode, ward, batch, f"{day.day}.{day.month}.{day:%y}", text]


def write_survey(path, count):
    with path.open("w", encoding="cp1252", newline="") as file:
        csv.writer(file, delimiter=";").writerows([HEADER, *answers(count)])
    return path
