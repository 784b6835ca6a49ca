"""A pandas table that shows its rows and sentences whole."""

from html import escape

import pandas as pd

WHOLE = ("display.max_rows", 500, "display.max_columns", 60, "display.max_colwidth", None)


class Table(pd.DataFrame):
    """A DataFrame that does not cut its middle rows or its long cells when displayed."""

    def _blanked(self) -> pd.DataFrame:
        return self.fillna("-") if all(self.dtypes == "object") else self

    def __repr__(self) -> str:
        return f"{self._blanked().to_string(max_rows=500)}\n{self.attrs.get('note', '')}".rstrip()

    def _repr_html_(self) -> str:
        with pd.option_context(*WHOLE):
            html = self._blanked().to_html(max_rows=500, classes="mathjax_ignore", border=0)
        return html + (f"<p>{escape(self.attrs['note'])}</p>" if "note" in self.attrs else "")
