"""What Inkscape's own Python runs. `huedot install` copies these files into its profile."""
