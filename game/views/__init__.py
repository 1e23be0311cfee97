"""Boards, hands, dice and charts: each draws a state and decides no rule."""
