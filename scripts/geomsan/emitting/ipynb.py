"""Cells as a notebook file."""

import json

from geomsan.checking.saved_outputs import Json

METADATA = {
    "kernelspec": {"display_name": "Python 3", "language": "python", "name": "python3"},
    "language_info": {"name": "python"},
}


def notebook_text(cells: list[Json]) -> str:
    """Each cell needs only its type and source. Ids go by position, so that builds are repeatable."""
    written, count = [], 0
    for index, cell in enumerate(cells, 1):
        count += (is_code := cell["cell_type"] == "code")
        usual = {"execution_count": count, "outputs": []} if is_code else {}
        source = cell["source"].splitlines(keepends=True)
        written.append({"metadata": {}, **usual, **cell, "source": source, "id": f"cell-{index}"})
    notebook = {"cells": written, "metadata": METADATA, "nbformat": 4, "nbformat_minor": 5}
    return json.dumps(notebook, ensure_ascii=False, indent=1, sort_keys=True) + "\n"
