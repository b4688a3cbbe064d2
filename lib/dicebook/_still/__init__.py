"""Views as still HTML and SVG, for notebooks and posters."""
