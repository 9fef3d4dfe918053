from pages.components.potts import potts_tabs
from pages.components.shell import session
from pages.components.shell.navigation import begin
from pages.components.shell.notices import plain
from pages.components.shell.tabs import if_opened, show_open_tab

begin("Potts", "How a word's use follows the ratings. Praise draws a J, and blame a reverse J.")
counts = session.counts()

drawn = show_open_tab(
    "potts",
    {
        "J-curves": lambda: potts_tabs.curves(counts),
        "Gallery": lambda: potts_tabs.gallery(counts),
        "By category": lambda: potts_tabs.categories(counts),
        "Extract a lexicon": lambda: potts_tabs.extraction(counts),
    },
)

if how := if_opened("How this works"):
    how.markdown(
        "High ratings have far more text, so a word's count is first divided by the amount of "
        "text at that rating. These rates are then scaled to add up to 1, which gives Potts scores."
    )
    how.latex(
        r"P(w|c) = \frac{count(w, c)}{tokens(c)} \qquad Potts(w, c) = \frac{P(w|c)}{\sum_d P(w|d)}"
    )
    for curve in (drawn or [])[:1]:
        rates = 1e6 * curve.counts / curve.scale.sizes
        how.markdown(
            f"At {curve.scale.names[-1]}, *{plain(curve.word)}* is {curve.counts[-1]:,} of "
            f"{curve.scale.sizes[-1]:,} tokens, or {rates[-1]:.1f} per million. Its rates add up "
            f"to {rates.sum():.1f}, so its score there is {curve.scores[-1]:.2f}."
        )
    how.markdown(
        "A band is the 95% Poisson interval of each count. The gallery ranks by a lower confidence "
        "bound on the share of a word's documents at one end of the scale."
    )
