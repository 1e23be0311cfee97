"""The report for grown-ups: what each child can do, on the screen, as CSV and on paper."""
