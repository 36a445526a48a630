"""Why a setting's value is refused, in words."""

from pydantic_core import ErrorDetails

from views.scene import Scene

OWN_ERRORS = frozenset(
    {"one_qualifier", "playoff_size", "even_sets", "no_points_for_draw", "repeated_name", "no_such_category"}
    | {"unknown_zone", "not_a_time", "no_time_of_day", "odd_year", "clock_change", "no_form"}
)
EXPLAINED_ERRORS = OWN_ERRORS | {
    "int_parsing",
    "greater_than_equal",
    "less_than_equal",
    "string_too_long",
    "too_long",
    "string_pattern_mismatch",  # only a link has a pattern
}


def error_words(scene: Scene, error: ErrorDetails) -> str:
    context = error.get("ctx", {})
    if error["type"] == "out_of_order":
        earlier, later = (scene.label(f"setting-{context[side]}") for side in ("earlier", "later"))
        return scene.label("invalid-out_of_order", earlier=earlier, later=later)
    if error["type"] == "string_too_long" and isinstance(error["loc"][-1], int):
        return scene.label("invalid-long-name-in-list", **context)
    if error["type"] in EXPLAINED_ERRORS:
        return scene.label(f"invalid-{error['type']}", **context)
    return scene.label("invalid-value")
