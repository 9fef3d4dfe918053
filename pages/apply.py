from pages.components.apply.see import see
from pages.components.shell.navigation import begin
from pages.components.shell.tabs import show_open_tab

begin("Apply", "Measure the tone of your own texts. They need no labels.")

show_open_tab(
    "apply",
    {
        "See": see,
    },
)
