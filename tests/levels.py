from game.engine.computer import Level

# Each always plays with one degree of care. All other levels are a mix of two of these.
EVERY_CARE = (Level.CHICK, Level.EASY, Level.NORMAL, Level.OWL, Level.EXPERT)
