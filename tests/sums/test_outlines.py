from game.sums.outlines import corner_loops


def test_a_shape_has_corners_only_where_its_shore_turns():
    (shore,) = corner_loops({(0, 0), (0, 1), (0, 2), (1, 2)})
    assert set(shore) == {(0, 0), (1, 0), (1, 2), (2, 2), (2, 3), (0, 3)}


def test_land_round_a_free_square_has_a_shore_inside_too():
    ring = {(x, y) for x in range(3) for y in range(3)} - {(1, 1)}
    outer, inner = map(set, corner_loops(ring))
    assert outer == {(0, 0), (3, 0), (3, 3), (0, 3)}
    assert inner == {(1, 1), (2, 1), (2, 2), (1, 2)}


def test_squares_that_touch_at_a_corner_do_not_merge():
    assert [len(shore) for shore in corner_loops({(0, 0), (1, 1)})] == [4, 4]
