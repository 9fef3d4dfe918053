import tarfile

import pytest


@pytest.fixture(scope="session")
def treebank_folder(shared_data, tmp_path_factory):
    folder = tmp_path_factory.mktemp("treebanks")
    with tarfile.open(shared_data / "ud-norwegian.tar.gz") as archive:
        archive.extractall(folder, filter="data")
    return next(folder.rglob("*.conllu")).parent
