from tools.ai import arena_rocks


def test_one_player_gives_a_row_for_each_land(capsys):
    arena_rocks.main(["capture-first", "--games", "2"])
    _, _, *rows = capsys.readouterr().out.splitlines()
    assert [row.split()[1] for row in rows[::7]] == ["chick", "dragon"]
    assert len({row.split("|", 2)[2] for row in rows}) > 4


def test_two_players_meet_among_scattered_rocks(capsys):
    arena_rocks.main(["fox", "random", "--games", "4"])
    assert capsys.readouterr().out.startswith("fox against random: ")
