"""Inkscape's front: the dialogs, the windows' workers, installation and doctor."""
