"""Damage that knows the shape of what it damages, and so gets past the parser."""

import json
from copy import deepcopy

import msgspec.inspect as schema
import tomlkit

NUMBERS = [0, 1, -1, 2, 3, 5, 16, 255, 10**9, 2**31, 2**63, -(2**63), 10**30, 10**400, 0.5, 1e308]
TEXTS = ["", " ", "a\nb", "\x00", "\x01red\x01", "\u202e", "李😀", "W" * 5000, "../..", "%s{}", "1", "human"]
SIGNS = [*"@:.-_/?&=;,%ßİ²", "%ff", "\u0301", "\u0344", "\u200b", "\u2028", "\ufdfa", "\uff20", "\udcff"]
ODDITIES = [None, True, [], {}, [[]], {"": {}}, *NUMBERS, *TEXTS]
SCRAPS = [*(bytes([byte]) for byte in b"\"'[]{},.=#\\\n\r\x00\xff-"), b"\xef\xbb\xbf", b"\\ud800", b"nan"]
SCRAPS += [b"[" * 3000, b"a." * 3000, b"9" * 5000, b"0x" + b"f" * 5000, b"1979-05-27T07:32:00Z"]


def mutated(tree, random):
    holder = [deepcopy(tree)]
    for _ in range(random.choice((1, 1, 1, 2, 4))):
        parent, key = holder, 0
        while isinstance(node := parent[key], list | dict) and node and random.random() < 0.93:
            parent, key = node, random.choice(list(node) if isinstance(node, dict) else range(len(node)))
        how = random.choice(("odd", "odd", "near", "near", "near", "drop", "copy", "swap"))
        sibling = random.choice(list(parent) if isinstance(parent, dict) else range(len(parent)))
        if how == "near":
            parent[key] = _near(node, random)
        elif how == "odd" or parent is holder:
            parent[key] = deepcopy(random.choice(ODDITIES))
        elif how == "drop":
            del parent[key]
        elif how == "swap":
            parent[key], parent[sibling] = parent[sibling], node
        elif isinstance(parent, dict):
            parent[random.choice([*TEXTS, key.upper(), "9" * 30])] = deepcopy(node)
        else:
            parent[key:key] = [deepcopy(node) for _ in range(random.choice((1, 3, 40)))]
    return holder[0]


def _near(value, random):
    if isinstance(value, bool):
        return not value
    if isinstance(value, int):
        return random.choice([value + 1, value - 1, -value, value * 2, *NUMBERS])
    if isinstance(value, str) and value:
        place = random.randrange(len(value))
        return value[:place] + random.choice([*".#^<>*~|AB1234", *TEXTS]) + value[place + 1 :]
    return value[::-1] if isinstance(value, list) else value


def scratched(data, random):
    place = random.randrange(len(data) + 1)
    return data[:place] + random.choice(SCRAPS) + data[place + random.choice((0, 1, 4, len(data))) :]


def damaged_text(text, random):
    """What a person may type or paste."""
    for _ in range(random.choice((1, 1, 2, 4))):
        place = random.randrange(len(text) + 1)
        scrap = random.choice([*TEXTS, *SIGNS, chr(random.randrange(0x3000))])
        text = text[:place] + scrap + text[place + random.choice((0, 0, 1, 4)) :]
    return text


def damaged_json(tree, random):
    data = json.dumps(mutated(tree, random)).encode()
    return scratched(data, random) if random.random() < 0.2 else data


def damaged_toml(text, random):
    if random.random() < 0.6:
        try:
            return tomlkit.dumps(mutated(tomlkit.parse(text).unwrap(), random)).encode()
        except (TypeError, ValueError):  # TOML has no null, and must be a table
            pass
    return scratched(text.encode(), random)


def extreme(kind, random):
    """Rules that their schema allows, with numbers at its very edges. What has no bounds is left out."""
    match kind:
        case schema.IntType(ge=int(least)) if kind.le or kind.lt:
            most = kind.le or kind.lt - 1
            return random.choice((least, least, most, random.randint(least, most)))
        case schema.BoolType():
            return random.random() < 0.5
        case schema.TupleType(item_types=items):
            return [extreme(item, random) for item in items]
        case schema.StructType(fields=fields) if all(not each.required for each in fields):
            return extremes(fields, random)
    return None


def extremes(fields, random):
    chosen = {field.name: extreme(field.type, random) for field in fields if random.random() < 0.7}
    return {name: value for name, value in chosen.items() if value is not None}
