"""Reading what people type: a game of calls and cards, and a list of words."""
