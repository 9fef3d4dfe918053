"""python -m tests.benchmarks.transferring DATA: transfer to Danish and English, scored on dev.

The encodings are kept in the workspace, so only the first run takes minutes.
"""

import sys
from pathlib import Path

from norlex_core import Workspace
from norlex_core.workspace.inducing import Inducer


def main(data):
    workspace = Workspace()
    for language in ("da", "en"):
        corpus = workspace.corpus(data / "other" / f"subtitles-{language}.jsonl", language)
        for source in ("norlex-no", "seeds", "seeds-en"):
            made = Inducer(workspace).transfer(corpus, source)
            scored = workspace.evaluate(made, corpus)
            low, high = scored.interval
            print(
                f"{source} to {language}: {len(made):,} entries, {scored.balanced_accuracy:.1%} "
                f"({low:.1%} to {high:.1%})"
            )


if __name__ == "__main__":
    main(Path(sys.argv[1]))
