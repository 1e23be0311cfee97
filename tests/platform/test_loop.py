from types import SimpleNamespace

import pygame
import pytest

from game.platform.desktop import loop
from game.platform.ticks import TICK


@pytest.mark.parametrize(
    ("is_resting", "has_input", "ticks"), [(False, False, 1), (True, False, 6), (True, True, 2)]
)
def test_a_resting_game_gets_fewer_frames_until_input_comes(
    window, monkeypatch, is_resting, has_input, ticks
):
    slept, frames = [], []

    def sleep(seconds):
        slept.append(seconds)
        if has_input:
            pygame.event.post(pygame.Event(pygame.KEYDOWN, key=pygame.K_SPACE))

    def frame(elapsed):
        pygame.event.clear()
        frames.append(elapsed)
        program.running = len(frames) < 3

    clock = SimpleNamespace(sleep=sleep, perf_counter=lambda: sum(slept))
    monkeypatch.setattr(loop, "time", clock)
    program = SimpleNamespace(
        running=True, is_resting=is_resting, frame=frame, work=lambda until: None
    )
    loop.run_loop(program)
    pygame.event.clear()
    assert frames[1:] == pytest.approx([ticks * TICK] * 2)
