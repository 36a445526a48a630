"""Bounds far above any real sign-up sheet, and low enough that no file holds up the bot."""

MEGABYTE = 1024 * 1024

MAX_SHEET_BYTES = 5 * MEGABYTE
MAX_UNPACKED_BYTES = 10 * MEGABYTE  # an XLSX file is a zip archive
MAX_ARCHIVE_PARTS = 200
MAX_XML_TAGS = 500_000  # parsing costs time and memory by the tag; a filled cell has four
MAX_WORKSHEETS = 20
MAX_FILLED_ROWS = 2_000  # below the header
MAX_LAST_ROW = 50_000  # empty rows count too
MAX_COLUMNS = 200  # those further right are not read
MAX_HEADER_DEPTH = 30  # the header is sought in this many filled rows
