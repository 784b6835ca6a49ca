"""States, graphs and charts as SVG. Nothing here knows about widgets."""
