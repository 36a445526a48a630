"""Turns the rows of a sheet into responses that the import's rule takes."""

from collections import Counter
from functools import cache

from handlers.sheet_import import choices
from parsing.sheets import Sheet, SheetRow
from parsing.sheets.values import has_digit
from tournament.details import Detail, Details
from tournament.seeds import digest
from tournament.settings import Settings
from tournament.sheet_rows import Response

_MARK_LENGTH = 12


def responses(sheet: Sheet, settings: Settings) -> list[Response]:
    """Makes one of each row. A faculty or category that nobody has explained counts as not given."""

    @cache
    def value(detail: Detail, text: str) -> str:
        return (choices.meant(detail, text, settings) or "") if detail.is_chosen else text

    found, copies = [], Counter[str]()
    for row in sheet.rows:
        content = _content(row)
        copies[content] += 1  # two namesakes may have rows that are just the same
        mark = digest(f"{content}{copies[content]}")[:_MARK_LENGTH]
        details = Details(
            _capitalised(row.name), **{key: value(Detail(key), text) for key, text in row.answers.items()}
        )
        found.append(Response(row.row, mark, details, row.stamp, row.late, row.may_be_heading))
    return found


def _content(row: SheetRow) -> str:
    """Writes down what the row says, without the seconds, which Excel drops when it saves a CSV file."""
    return repr((row.name, sorted(row.answers.items()), row.stamp and f"{row.stamp:%Y-%m-%d %H:%M}"))


def _capitalised(name: str) -> str:
    """Gives capitals to a full name that was typed all in one case. A nickname, such as DJ, is left alone."""
    is_full_name = " " in name and not has_digit(name)
    return name.title() if is_full_name and (name.islower() or name.isupper()) else name
