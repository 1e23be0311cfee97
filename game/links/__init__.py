"""Lessons as links: a table, a board or a puzzle in a web address."""

from game.links.copying import copy_link
from game.links.following import follow_link
from game.screens.descriptor import Links

LINKS = Links(copy_link, follow_link)
