"""The windows' widgets on each GTK, in Inkscape's Python."""

import subprocess

from inkscape_host import PROGRAMS
from support import needs

from huedot.app.inkscape import folders

pytestmark = needs(*PROGRAMS)

REFILLING = """
from huedot_gtk import Gtk, new_window, open_display, put
from huedot_widgets import box, refill

open_display()
inside, outside = Gtk.Entry(), Gtk.Entry()
rows = box(box(inside))
window = put(new_window("Rows"), box(outside, rows))
window.present()
for entry in inside, outside:
    entry.grab_focus()
    refill(rows, [Gtk.Entry()])
    print(window.get_focus() is not None)
"""


def test_refilling_takes_the_keyboard_only_from_what_it_removes(inkscape, gtk):
    has_focus = subprocess.check_output(
        ["python3", "-c", REFILLING],
        cwd=folders.extension_folder(),
        env=inkscape.environment,
        text=True,
    )
    assert has_focus.split() == ["False", "True"]
