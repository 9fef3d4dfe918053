from pages.components.navigation import begin

begin("Classify", "")
