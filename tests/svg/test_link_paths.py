"""Links as Windows programs write them. Those to shares are only ever text here."""

from pathlib import PurePosixPath, PureWindowsPath

import pytest
from support import document, svg

from huedot.svg import move_links, rebasing, relative_links, restore_links
from huedot.svg.document import href
from huedot.svg.link_paths import file_address, is_on_another_share, is_remote, paths_named

ART = PureWindowsPath(r"D:\art")
TEMPORARY = PureWindowsPath(r"C:\Users\me\Temp")


def meant(link, folder=ART):
    return next(paths_named(link, [folder], type(folder)), None)


def linking(link):
    return document(svg(f'<image xlink:href="{link}"/>'))


@pytest.mark.parametrize(
    "link",
    [
        r"C:\my é\a.png", "C:/my é/a.png", r"file://C:\my é\a.png", r"file:///C:\my%20%C3%A9\a.png",
        "file:///C:/my%20%C3%A9/a.png", "FILE:/c:/my é/a.png", "file://localhost/C:/my é/a.png",
        r"file:C:\my é\a.png", "file:///C%3A/my é/a.png", "C%3A%5Cmy%20%C3%A9%5Ca.png",
    ],
)  # fmt: skip
def test_a_link_to_a_drive(link):
    assert meant(link) == PureWindowsPath(r"C:\my é\a.png")
    assert not is_remote(link)
    assert not list(relative_links(linking(link)))


@pytest.mark.parametrize(
    "link",
    [
        r"\\nas\photos\a.png", "//nas/photos/a.png", "file://nas/photos/a.png",
        "file:////nas/photos/a.png", "file://///nas/photos/a.png", r"file:///\\nas\photos\a.png",
        "%5C%5Cnas%5Cphotos%5Ca.png", "%2F%2Fnas/photos/a.png",
    ],
)  # fmt: skip
def test_a_share_is_visited_only_by_a_document_that_lies_on_it(link):
    path = meant(link)
    assert path == PureWindowsPath(r"\\nas\photos\a.png")
    assert is_remote(link)
    assert not list(relative_links(linking(link)))
    assert is_on_another_share(path, [ART, PureWindowsPath(r"\\nas\music")])
    assert not is_on_another_share(path, [ART, PureWindowsPath(r"\\NAS\photos\art")])


@pytest.mark.parametrize("link", [r"links\a.png", "links%5Ca.png"])
def test_backslashes_are_read_on_any_system(link):
    assert meant(link) == ART / "links/a.png"
    folder = PurePosixPath("/art")
    assert folder / "links/a.png" in paths_named(link, [folder], PurePosixPath)


def test_a_web_address_is_no_path():
    assert meant("https://example.invalid/a.png") is None


@pytest.mark.parametrize(
    ("folder", "expected"),
    [
        (r"D:\my art\new", "file:///D:/my%20art/links/a.png"),
        (r"\\nas\my art\new", "file:////nas/my%20art/links/a.png"),
    ],
)
def test_a_result_on_another_drive_links_by_full_address(monkeypatch, folder, expected):
    old = PureWindowsPath(folder)
    monkeypatch.setattr(rebasing, "_way", lambda start, end: file_address(end))
    drawing = linking("../links/a.png")
    move_links(drawing, old, TEMPORARY)
    assert href(drawing.root[0]) == expected
    assert meant(expected) == old.parent / "links/a.png"


@pytest.mark.parametrize(
    ("home", "handed_over", "restored"),
    [
        (r"C:\Users\me\art", "../art/links/a%20b.png", "links/a%20b.png"),
        (r"c:\users\me\art", "..%5Cart%5Clinks%5Ca.png", "links/a.png"),
        (r"D:\art", "../../../../D:/art/a.png", "a.png"),
        (r"D:\art", "file:///D:/art/a.png", "file:///D:/art/a.png"),
        (r"D:\art", "../my%20photos/a.png", "file:///C:/Users/me/my%20photos/a.png"),
        (r"\\nas\art", "../a.png", "file:///C:/Users/me/a.png"),
    ],
)
def test_links_from_inkscapes_temporary_folder_are_restored(home, handed_over, restored):
    drawing = linking(handed_over)
    restore_links(drawing, TEMPORARY, PureWindowsPath(home), (1, 4))
    assert href(drawing.root[0]) == restored
