"""What a child's answers count for, in the results, the report and Practice."""
