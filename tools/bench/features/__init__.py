"""Every feature through each way in, on small and large inputs."""

from typing import TypeAlias

Times: TypeAlias = dict[str, float]  # milliseconds of processor time, by the name of a row
