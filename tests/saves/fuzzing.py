"""Seeded damage to a JSON file: to its bytes, and to the values in it."""

import json

ODD_VALUES = [
    *(None, True, 0, -1, 2, 19, 10**40, 1.5, 1e308, float("nan")),
    *("", " ", "\0", "\ud800", "٣", "pass", "roll 9", "6+6", "expert", "9999-12-31"),
    *([], [[]], [None, None], [{}, {}], [1, 2], {}, {"": {}}, {"1": [1]}),
]


def mutations(data, rng, count):
    for _ in range(count):
        yield _with_odd_bytes(data, rng) if rng.random() < 0.3 else _with_odd_value(data, rng)


def _with_odd_bytes(data, rng):
    start = rng.randrange(len(data))
    end = rng.choice([start, start + 1, start + 9, len(data)])
    return data[:start] + rng.randbytes(rng.randrange(3)) + data[end:]


def _with_odd_value(data, rng):
    document = json.loads(data)
    places = list(_places(document))
    (holder, key), (other_holder, other_key) = rng.choices(places, k=2)
    chance = rng.random()
    if chance < 0.2:
        del holder[key]
    elif chance < 0.4:
        holder[key] = json.loads(json.dumps(other_holder[other_key]))
    else:
        holder[key] = rng.choice(ODD_VALUES)
    return json.dumps(document).encode()


def _places(value):
    if isinstance(value, dict | list):
        for key in value if isinstance(value, dict) else range(len(value)):
            yield value, key
            yield from _places(value[key])
