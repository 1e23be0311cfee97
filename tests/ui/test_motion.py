import pytest

from game.ui.motion import Motion, Schedule, shake, spring


def scheduled(is_instant=False):
    motion, called = Motion(), []
    steps = Schedule(motion, is_instant).then("fly", 0.5).call(lambda: called.append("thud"))
    steps.start("ripple", 1).wait(0.25).call(lambda: called.append("echo"), can_be_skipped=True)
    return motion, called


def test_a_schedule_runs_its_steps_in_order():
    motion, called = scheduled()
    motion.tick(0.25)
    assert (motion.progress("fly"), motion.progress("ripple"), called) == (0.5, 0, [])
    motion.tick(0.25)
    assert called == ["thud"]
    motion.tick(0.5)
    assert (motion.progress("ripple"), called) == (0.5, ["thud", "echo"])
    motion.tick(0.5)
    assert not motion.busy and called == ["thud", "echo"]


def test_finishing_and_reduced_motion_make_only_the_calls_that_cannot_be_skipped():
    hurried = scheduled()
    hurried[0].finish()
    for motion, called in (hurried, scheduled(is_instant=True)):
        assert not motion.busy and called == ["thud"]


def test_a_freeze_holds_everything_until_it_is_over_or_finished():
    motion, _ = scheduled()
    motion.freeze(0.25)
    motion.tick(0.25)
    assert motion.progress("fly") == 0
    motion.tick(0.25)
    assert motion.progress("fly") == 0.5
    motion.freeze(9)
    motion.finish()
    motion.start("next", 1)
    motion.tick(0.5)
    assert motion.progress("next") == 0.5


def test_a_spring_overshoots_and_a_shake_dies_away():
    assert (spring(0), spring(1)) == (0, 1)
    assert max(spring(n / 50) for n in range(50)) == pytest.approx(1.2, abs=0.02)
    assert shake(0, 10) == shake(1, 10) == (0, 0)
    assert max(abs(shake(n / 50, 10)[0]) for n in range(50)) > 5 > abs(shake(0.5, 10)[0])
