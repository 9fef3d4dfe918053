"""The short cuts of the quick mode."""

from norlex_core.embed.finetuning import FineTuning
from norlex_core.embed.training import Training

SKIP_GRAM_EPOCHS, CBOW_EPOCHS = 1, 2  # One of CBOW costs a third, and teaches less.
CNN_EPOCHS, FROZEN_EPOCHS = 6, 2
CNN_TOKENS, GRID_TOKENS = 400_000, 5_000_000  # The most that CNNs and classifiers get.
SEARCHED = 10
DESCRIPTION = (
    f"Quick mode: new vectors are word2vec, with {SKIP_GRAM_EPOCHS} epoch of skip-gram or "
    f"{CBOW_EPOCHS} of CBOW. CNNs that tune vectors get {CNN_EPOCHS} epochs ({FROZEN_EPOCHS} "
    f"frozen, where any are), which is too few to classify well. The search tries {SEARCHED} "
    "settings, and large corpora are sampled for CNNs and classifiers. Figures that rest on these "
    "are rough."
)


def training(published: Training) -> Training:
    epochs = SKIP_GRAM_EPOCHS if published.skip_gram else CBOW_EPOCHS
    return published._replace(algorithm="word2vec", epochs=epochs, min_count=10, sample=1e-4)


def tuning(published: FineTuning) -> FineTuning:
    """A static CNN is only there for its accuracy, which is near chance after few epochs."""
    if published.mode == "static":
        return published
    frozen = min(published.frozen_epochs, FROZEN_EPOCHS)
    return published._replace(epochs=CNN_EPOCHS, frozen_epochs=frozen)
