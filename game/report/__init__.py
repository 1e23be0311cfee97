"""The report for grown-ups: what each child can do, on the screen, as CSV and on paper."""

from game.screens.base import Scene, Services


def report_scene(services: Services) -> Scene:
    from game.report.screen import ReportScene

    return ReportScene(services)
