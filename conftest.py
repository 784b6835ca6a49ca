"""Close the gaps through which strict nbval would let a wrong notebook pass."""

import re

import pytest

from searchlab.course.notebooks import is_course_notebook


def pytest_ignore_collect(collection_path):
    """A student's own notebooks are not tests."""
    if collection_path.suffix == ".ipynb" and not is_course_notebook(collection_path):
        return True
    return None


def pytest_runtest_setup(item):
    if (cell := getattr(item, "cell", None)) and (gap := blind_spot(cell)):
        pytest.fail(f"nbval cannot vouch for this cell: {gap}", pytrace=False)


def blind_spot(cell):
    if cell.execution_count is None:
        return "it has not been run. Run `searchlab build`."
    if re.search("nbval|raises-exception", f"{cell.source} {cell.metadata}", re.IGNORECASE):
        return "it is marked to be skipped or ignored."
    for output in cell.outputs:
        data = output.get("data", {})
        if output.output_type == "error":
            return "it stores an error."
        if unchecked := data.keys() - {"text/plain", "text/html"}:
            return f"it stores {', '.join(unchecked)}, which is not compared."
        if re.search(r'(?s)"dataframe".*<t[dh]>[^<]*\.\.\.</t[dh]>', data.get("text/html", "")):
            return "it shows a table with parts cut out."
    return None
