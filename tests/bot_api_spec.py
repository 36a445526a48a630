"""Holds the traffic between a bot and the local Telegram to the machine-readable Bot API specification."""

import json
import re
from functools import cache

from rehearsal.telegram import RawUpdate
from tests.reference import reference_file, reference_folder

PRIMITIVES = {"Integer": (int,), "Float": (int, float), "String": (str,), "Boolean": (bool,)}
# The specification tells a union's members apart only in prose: 'always "kicked"', 'must be chat'.
CONSTANT = re.compile(r'(?:always "|must be )(\w+)"?$')
DISCRIMINATORS = ("type", "status", "source")


def spec_violations(traffic):
    """Each distinct way in which a request or a successful response departs from the specification.

    Skips the test if the specification is not at hand.
    """
    spec = load_spec(reference_file("bot-api.json"))
    return list(dict.fromkeys(problem for exchange in traffic for problem in spec.check_exchange(exchange)))


def also_check_spec(traffic):
    """An extra for tests of other things, which run with or without the specification."""
    if reference_folder():
        violations = spec_violations(traffic)
        assert not violations, violations


@cache
def load_spec(file):
    return Spec(json.loads(file.read_bytes()))


class Shape:
    """A method's parameters or a type's fields, indexed once."""

    def __init__(self, entry):
        fields = entry.get("fields", [])
        self.types = {field["name"]: field["types"] for field in fields}
        self.required = [field["name"] for field in fields if field["required"]]
        self.constants = {
            field["name"]: constant[1]
            for field in fields
            if field["name"] in DISCRIMINATORS and (constant := CONSTANT.search(field["description"]))
        }
        self.subtypes = entry.get("subtypes")
        self.returns = entry.get("returns")


class Spec:
    def __init__(self, document):
        self.methods = {name: Shape(entry) for name, entry in document["methods"].items()}
        self.types = {name: Shape(entry) for name, entry in document["types"].items()}

    def check_exchange(self, exchange):
        method = self.methods.get(exchange.method)
        if method is None:
            return [f"{exchange.method}: no such method"]
        problems = self.check_fields(exchange.params, method, exchange.method)
        if exchange.response.get("ok"):
            problems += self.check(exchange.response["result"], method.returns, f"{exchange.method}.result")
        return problems

    def check(self, value, type_names, path):
        """No problems if the value fits one of the types, or else those of the nearest fit."""
        attempts = []
        for name in type_names:
            problems = self.check_type(value, name, path)
            if problems == []:
                return []
            if problems:
                attempts.append(problems)
        mismatch = f"{path}: expected {' or '.join(type_names)}, got {value!r:.60}"
        return min(attempts, key=len, default=[mismatch])

    def check_type(self, value, name, path):
        """The problems within the value, or None if it is another kind of thing altogether."""
        if name in PRIMITIVES:
            return [] if type(value) in PRIMITIVES[name] else None
        if name == "InputFile":
            return [] if isinstance(value, str) and value.startswith("attach://") else None
        if name.startswith("Array of "):
            if not isinstance(value, list):
                return None
            element = [name.removeprefix("Array of ")]
            return [problem for item in value for problem in self.check(item, element, f"{path}[]")]
        if isinstance(value, RawUpdate):  # malformed on purpose
            return []
        shape = self.types[name]
        if not isinstance(value, dict) or any(
            value.get(key) != fixed for key, fixed in shape.constants.items()
        ):
            return None
        return (
            self.check(value, shape.subtypes, path)
            if shape.subtypes
            else self.check_fields(value, shape, path)
        )

    def check_fields(self, fields, shape, path):
        problems = [f"{path}.{name}: required but missing" for name in shape.required if name not in fields]
        for name, value in fields.items():
            if name in shape.types:
                problems += self.check(value, shape.types[name], f"{path}.{name}")
            else:
                problems.append(f"{path}.{name}: unknown")
        return problems
