"""Evidence for the person who decides on words."""

from norlex_core.curate import fixes
from norlex_core.curate.agreement import agreements, awaits_opinion, disagreements
from norlex_core.curate.candidates import candidates_of
from norlex_core.curate.contexts import Context, concordance, contexts_of
from norlex_core.curate.curves import (
    Curve,
    InCategory,
    by_category,
    curve_of,
    most_shaped,
    scale_of,
)
from norlex_core.curate.effects import pruning_effects
from norlex_core.curate.fixes import Fix
from norlex_core.curate.pasted import Pasted, read_paste, seems_to_have_phrases
from norlex_core.curate.relatives import compounds_of, forms_of
from norlex_core.curate.suggestions import suggest
from norlex_core.curate.suspects import Suspect, for_a_clean_list, for_accuracy
