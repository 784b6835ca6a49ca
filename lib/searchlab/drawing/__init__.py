"""The canvas that every picture and diagram is drawn on."""
