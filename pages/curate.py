from norlex_cli.plurals import counted
from pages.components.curate import history
from pages.components.curate.entry_table import entry_table, worked_example
from pages.components.curate.suspect_lists import suspect_lists
from pages.components.shell import session
from pages.components.shell.navigation import begin, next_step
from pages.components.shell.tabs import if_opened, show_open_tab
from pages.components.words.review import review, warm_up

begin(
    "Curate", "Prune, flip and add words. Your decisions outrank every method, and can be undone."
)
lexicon = session.lexicon()

show_open_tab(
    "curate",
    {
        "Table": lambda: entry_table(lexicon),
        "Review": review,
        "Suspects": lambda: suspect_lists(lexicon),
        "History": lambda: history.history(lexicon),
        "Team": lambda: history.team(lexicon),
    },
)
warm_up(session.vectors(), session.counts())

if how := if_opened("How this works"):
    how.markdown(
        "Pruning marks a word neutral. *Accuracy without it* is the change in balanced accuracy on "
        "the training documents if that word alone went, with the words that only it brought "
        "in. "
        f"{worked_example(lexicon)} These changes do not add up, so they are worked out "
        "anew after each edit.\n\n"
        f"Suggestions learn from the seeds and your {counted(len(lexicon.verdicts), 'decisions')}: "
        "rejections teach what is no sentiment word, and the rest which side. They draw on the "
        "vectors, word class, frequency, the corpus and how the word is built. Suspects come in "
        "two lists, since removing a function word cleans the list but can cost accuracy."
    )
next_step("Evaluate", "See which documents the lexicon gets wrong, and which words are to blame.")
