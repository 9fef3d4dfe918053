from pages.components.navigation import begin

begin("Tour", "")
