"""Other people's data, which tests read in place and the project never holds."""

import os
from pathlib import Path

import pytest


def reference_folder():
    folder = os.environ.get("NOVUSS_REFERENCE_DATA")
    return Path(folder) if folder else None


def reference_file(name):
    folder = reference_folder()
    if folder is None:
        pytest.skip(f"set NOVUSS_REFERENCE_DATA to a folder that holds {name}")
    return folder / name
