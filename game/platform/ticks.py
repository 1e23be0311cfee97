"""Game time moves in whole ticks, whatever the frame rate."""

TICK = 1 / 60
MOST_TICKS_A_FRAME = 15  # after a laptop's sleep, go on from here and do not race to catch up


class Ticker:
    """Turns real time into whole ticks, and carries the remainder over."""

    def __init__(self) -> None:
        self._owed = 0.0

    def ticks_in(self, elapsed: float) -> int:
        self._owed += elapsed
        # Rounding, not flooring: a frame of almost one tick must not alternate 0 and 2.
        ticks = max(0, round(self._owed / TICK))
        self._owed -= ticks * TICK
        return min(ticks, MOST_TICKS_A_FRAME)
