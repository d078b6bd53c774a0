"""What differs between the bundles."""

from dataclasses import dataclass

OLDEST_MACOS = "12.3.0"  # as the manual says; SciPy sets it
MACOS_RELEASE = OLDEST_MACOS.partition(".")[0]  # all that a wheel's tag can say


@dataclass(frozen=True, kw_only=True)
class Platform:
    name: str
    conda: str
    packages: tuple[str, ...]
    """From conda-forge, as name=version=build: Python first, then what its kept modules link to."""
    wheel_tags: tuple[str, ...]
    """Those of the wheels that it can load. The first is our own wheel's."""
    zig: tuple[str, ...]
    """The target, and how to link a Python module for it."""

    @property
    def is_windows(self) -> bool:
        return self.conda == "win-64"

    @property
    def python_version(self) -> str:
        return self.packages[0].split("=")[1].rpartition(".")[0]

    @property
    def pip_options(self) -> list[str]:
        """To install for this platform from any other."""
        tags = [f"--platform={tag}" for tag in self.wheel_tags]
        return ["--only-binary=:all:", f"--python-version={self.python_version}", *tags]

    @property
    def python(self) -> str:
        """This and the paths below are relative to the `python` folder."""
        return "python.exe" if self.is_windows else f"bin/python{self.python_version}"

    @property
    def standard_library(self) -> str:
        return "Lib" if self.is_windows else f"lib/python{self.python_version}"

    @property
    def site_packages(self) -> str:
        return f"{self.standard_library}/site-packages"

    @property
    def headers(self) -> str:
        return "include" if self.is_windows else f"include/python{self.python_version}"


_MAC_MODULE = ("-undefined", "dynamic_lookup")
_ALL = (
    Platform(
        name="linux-x86_64",
        conda="linux-64",
        packages=(
            "python=3.15.1=h6e52b48_100_cp315",
            "bzip2=1.0.8=hda65f42_10",
            "libexpat=2.8.5=hd2095e1_0",
            "libffi=3.7.0=h81df57d_1",
            "liblzma=5.8.3=hb03c661_1",
            "libmpdec=4.0.0=hb03c661_2",
            "libzlib=1.3.2=h25fd6f3_3",
        ),
        wheel_tags=("manylinux_2_28_x86_64", "manylinux2014_x86_64"),
        zig=("-target", "x86_64-linux-gnu.2.28"),
    ),
    Platform(
        name="windows-x86_64",
        conda="win-64",
        packages=(
            "python=3.14.6=h53f6dd8_102_cp314",
            "bzip2=1.0.8=h0ad9c76_10",
            "libexpat=2.8.1=hac47afa_1",
            "libffi=3.7.0=h3d046cb_1",
            "liblzma=5.8.3=hfd05255_1",
            "libmpdec=4.0.0=hfd05255_2",
            "libzlib=1.3.2=hfd05255_3",
            "ucrt=10.0.26100.0=h57928b3_0",
            "vc14_runtime=14.51.36247=habf1de7_41",
        ),
        wheel_tags=("win_amd64",),
        zig=("-target", "x86_64-windows-gnu", "-lpython3"),
    ),
    Platform(
        name="macos-arm64",
        conda="osx-arm64",
        packages=(
            "python=3.14.4=h4c637c5_100_cp314",
            "bzip2=1.0.8=hd037594_9",
            "libexpat=2.7.5=hf6b4638_0",
            "libffi=3.5.2=hcf2aa1b_0",
            "liblzma=5.8.3=h8088a28_0",
            "libmpdec=4.0.0=h84a0fba_1",
            "libzlib=1.3.2=h8088a28_2",
        ),
        wheel_tags=(f"macosx_{MACOS_RELEASE}_0_arm64",),
        zig=("-target", f"aarch64-macos.{MACOS_RELEASE}.0", *_MAC_MODULE),
    ),
    Platform(
        name="macos-x86_64",
        conda="osx-64",
        packages=(
            "python=3.14.4=h7c6738f_100_cp314",
            "bzip2=1.0.8=h500dc9f_9",
            "libexpat=2.7.5=hcc62823_0",
            "libffi=3.5.2=hd1f9c09_0",
            "liblzma=5.8.3=hbb4bfdb_0",
            "libmpdec=4.0.0=hf3981d6_1",
            "libzlib=1.3.2=hbb4bfdb_2",
        ),
        wheel_tags=(f"macosx_{MACOS_RELEASE}_0_x86_64",),
        zig=("-target", f"x86_64-macos.{MACOS_RELEASE}.0", *_MAC_MODULE),
    ),
)
PLATFORMS = {platform.name: platform for platform in _ALL}
