"""Reading, rendering and editing SVG. The only part that uses lxml."""
