"""The game beside a minimal pygame-ce program: `python -m tools.bench`."""

from typing import NamedTuple


class Figure(NamedTuple):
    name: str
    value: float
    unit: str
    limit: float | None = None  # the target: at most this
    floor: float | None = None  # the minimal program's figure, from the same run
    least: float | None = None  # the target, where more is better

    def __str__(self) -> str:
        floor = f"{self.floor:.1f} {self.unit}" if self.floor else ""
        ratio = f"{self.value / self.floor:.2f}×" if self.floor else ""
        target = ""
        if self.limit is not None:
            target = f"{self.limit:.1f} {self.unit}{'' if self.value <= self.limit else ', missed'}"
        elif self.least is not None:
            target = f"{self.least:.1f} or more{'' if self.value >= self.least else ', missed'}"
        return f"| {self.name} | {self.value:.1f} {self.unit} | {floor} | {ratio} | {target} |"
