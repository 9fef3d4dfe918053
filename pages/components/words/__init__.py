"""Words on any page: chips, the word card and review by keyboard."""
