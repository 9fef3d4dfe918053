"""The public data sets, fetched on request from their GitHub archives or from a mirror."""

import os
from pathlib import Path
from typing import NamedTuple

from norlex_core.errors import NorLexError
from norlex_core.formats import files
from norlex_core.formats.relations import read_analogies, read_synonyms
from norlex_core.progress import Progress, silent, stage
from norlex_core.workspace.imports import import_file
from norlex_core.workspace.store.catalogue import Item, Kind
from norlex_core.workspace.store.names import check_new_name
from norlex_core.workspace.workspace import Workspace

CONNECT_SECONDS, READ_SECONDS = 4, 60
MAX_DOWNLOAD_BYTES = 2**30


class DataSet(NamedTuple):
    name: str  # Also that of its repository.
    kind: Kind
    title: str
    commit: str
    licence: str
    megabytes: float  # Roughly: GitHub does not always say before it sends.
    file: str = ""  # The one file that is kept of a test set.

    @property
    def url(self) -> str:
        return f"https://github.com/ltgoslo/{self.name}/archive/{self.commit}.tar.gz"


DATA_SETS = {
    data_set.name: data_set
    for data_set in [
        DataSet(
            "norec",
            Kind.CORPUS,
            "NoReC: 43,437 reviews, rated 1–6 by their authors (Velldal et al. 2018)",
            "7811bdb4bee5f7bda094daac79ac328cb71d1e5a",
            "CC BY-NC 4.0",
            50,
        ),
        DataSet(
            "norec_sentence",
            Kind.CORPUS,
            "NoReC_sentence: sentences labelled by the SANT project's annotators",
            "7918ed9b9811436a26fde1210c057fe73841f043",
            "CC BY-NC 4.0",
            1,
        ),
        DataSet(
            "norsentlex",
            Kind.LEXICON,
            "NorSentLex: the standard Norwegian sentiment lexicon (Barnes et al. 2019)",
            "b542889c6f9d220a49b5d60183c93648ad7eb5f5",
            "none stated",
            0.5,
        ),
        DataSet(
            "norwegian-synonyms",
            Kind.TEST_SET,
            "The Norwegian Synonymy Test Set (Stadsnes 2018)",
            "377e934719c61a9a4625f60ce58c09d2ffa56639",
            "CC BY-NC-SA 4.0, for research only",
            1,
            "norwegian-synonyms.json",
        ),
        DataSet(
            "norwegian-analogies",
            Kind.TEST_SET,
            "The Norwegian Analogy Test Set (Stadsnes 2018)",
            "e6c867bdce0c626be71e23edb73a121c754dbaf2",
            "see its repository",
            0.1,
            "norwegian-analogies.txt",
        ),
    ]
}


def data_set_named(name: str) -> DataSet:
    """`NoReC-sentence` and `synonyms` will do too."""
    wanted = name.strip().lower().replace("_", "-")
    for known, data_set in DATA_SETS.items():
        if wanted in (known.replace("_", "-"), known.removeprefix("norwegian-")):
            return data_set
    raise NorLexError(f"There is no data set {name!r}. Choose one of: {', '.join(DATA_SETS)}.")


def download(workspace: Workspace, name: str, progress: Progress = silent) -> Item:
    data_set = data_set_named(name)
    check_new_name(data_set.name, data_set.kind, workspace.names(data_set.kind))
    with workspace.catalogue.draft() as draft:
        archive = _fetch(data_set, draft, stage(progress, 0, 0.3))
        if data_set.kind == Kind.TEST_SET:
            return _add_test_set(workspace, data_set, archive)
        rest = stage(progress, 0.3, 1)
        return import_file(workspace, data_set.kind, archive, data_set.name, progress=rest)


def _fetch(data_set: DataSet, folder: Path, progress: Progress) -> Path:
    file, mirror = f"{data_set.name}.tar.gz", os.environ.get("NORLEX_MIRROR", "").strip()
    if mirror and not mirror.lower().startswith(("http://", "https://")):
        if not (archive := Path(mirror).expanduser() / file).is_file():
            raise NorLexError(f"NORLEX_MIRROR names the folder {mirror!r}, which has no {file}.")
        return archive

    import requests

    url = f"{mirror.rstrip('/')}/{file}" if mirror else data_set.url
    try:
        # GitHub does not promise the same bytes for an archive, so the layout is checked instead.
        with (
            requests.get(url, stream=True, timeout=(CONNECT_SECONDS, READ_SECONDS)) as response,
            (folder / file).open("wb") as out,
        ):
            response.raise_for_status()
            for chunk in response.iter_content(2**16):
                out.write(chunk)
                files.check_size(out.tell(), file, limit=MAX_DOWNLOAD_BYTES)
                done = min(1, out.tell() / 1e6 / data_set.megabytes)
                progress(done, f"Downloading {data_set.name}")
        return folder / file
    except requests.HTTPError as error:
        cause = str(error)
        if error.response is not None and error.response.status_code == 429:
            cause = f"{url} has had too many requests. Try again in a few minutes"
    except requests.exceptions.ChunkedEncodingError:
        cause = f"the connection to {url} broke off"
    except requests.RequestException:
        cause = f"there is no connection to {url}"
    by_hand = (
        f"save it as {file} in a folder, and name that folder in NORLEX_MIRROR"
        if data_set.kind == Kind.TEST_SET
        else f"import it on the Data page, or with: norlex import {data_set.kind} FILE "
        f"--name {data_set.name}"
    )
    raise NorLexError(
        f"Cannot download {data_set.name}: {cause}. To do it by hand, fetch {data_set.url} "
        f"on another machine, then {by_hand}"
    )


def _add_test_set(workspace: Workspace, data_set: DataSet, archive: Path) -> Item:
    found = [data for _, data in files.members(archive, lambda file: file.name == data_set.file)]
    if not found:
        raise NorLexError(f"{archive.name} is not {data_set.title}: it has no {data_set.file}.")
    with workspace.catalogue.draft() as draft:
        (draft / data_set.file).write_bytes(found[0])
        if data_set.file.endswith(".json"):
            size = len(read_synonyms(draft / data_set.file))
        else:
            size = sum(map(len, read_analogies(draft / data_set.file).values()))
        details = {"size": size, "language": "no", "about": data_set.file}
        return workspace.catalogue.publish(draft, Kind.TEST_SET, data_set.name, details)
