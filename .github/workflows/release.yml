# Builds the bundles and wheels, and tries each on its own system. A tag also drafts a release.
name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  build:
    runs-on: ubuntu-latest
    strategy:
      matrix:
        platform: [linux-x86_64, windows-x86_64, macos-arm64, macos-x86_64]
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-python@v6
        with:
          python-version: "3.15"
      - uses: mamba-org/setup-micromamba@v3
      - run: tools/bundle.py ${{ matrix.platform }} dist
      - uses: actions/upload-artifact@v6
        with:
          name: ${{ matrix.platform }}
          path: dist

  try:
    needs: build
    runs-on: ${{ matrix.system }}
    strategy:
      fail-fast: false
      matrix:
        include:
          - { platform: linux-x86_64, system: ubuntu-latest }
          - { platform: windows-x86_64, system: windows-latest }
          - { platform: macos-arm64, system: macos-latest }
          - { platform: macos-x86_64, system: macos-15-intel }
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-python@v6
        with:
          python-version: "3.15"
      - uses: actions/download-artifact@v7
        with:
          name: ${{ matrix.platform }}
          path: dist
      - name: The bundle
        run: python tools/try_bundle.py dist/*.zip -q
      - name: The wheel
        run: |
          python -m pip install dist/*.whl
          huedot install
          huedot doctor

  draft:
    if: github.ref_type == 'tag'
    needs: try
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v7
        with:
          path: dist
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" dist/* --draft --repo "$GITHUB_REPOSITORY"
        env:
          GH_TOKEN: ${{ github.token }}
