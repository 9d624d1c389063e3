name: CI

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  linux:
    name: Everything, on Linux
    runs-on: ubuntu-latest
    container: python:3.11-bookworm # Debian, because Ubuntu has Chromium only as a snap
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
      - uses: mamba-org/setup-micromamba@v2
      - run: .ci/run

  without-a-window:
    name: All but the window and the browser, on ${{ matrix.os }} with Python ${{ matrix.python }}
    strategy:
      fail-fast: false
      matrix:
        os: [windows-latest, macos-latest, ubuntu-latest]
        python: ["3.11", "3.14"]
        exclude:
          - { os: ubuntu-latest, python: "3.11" }
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: ${{ matrix.python }}
      - run: python -m pip install '.[dev]'
      - name: Load Panda3D, SDL and every screen
        run: python -c "import blockbuddies.app.launch, sdl2"
      - run: python -m pytest --numprocesses auto --ignore tests/window --ignore tests/phone/test_page.py

  bundles:
    if: github.ref_type == 'tag'
    runs-on: ubuntu-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - name: The tag must be the version
        run: grep -Fx "__version__ = \"${GITHUB_REF_NAME#v}\"" src/blockbuddies/__init__.py
      - uses: mamba-org/setup-micromamba@v2
      - run: make dist
      - uses: actions/upload-artifact@v6
        with:
          name: bundles
          path: dist/

  start-bundles:
    name: Start the bundle for ${{ matrix.platform }}
    needs: bundles
    strategy:
      fail-fast: false
      matrix:
        include:
          - { os: ubuntu-latest, platform: manylinux2014_x86_64, program: blockbuddies }
          - { os: windows-latest, platform: win_amd64, program: blockbuddies-console.exe }
          - { os: macos-15-intel, platform: macosx_10_15_x86_64, program: Block Buddies.app/Contents/MacOS/blockbuddies }
          - { os: macos-latest, platform: macosx_11_0_arm64, program: Block Buddies.app/Contents/MacOS/blockbuddies }
    runs-on: ${{ matrix.os }}
    timeout-minutes: 10
    steps:
      - uses: actions/download-artifact@v7
        with:
          name: bundles
      - name: Unpack it, and simulate each game
        env:
          PLATFORM: ${{ matrix.platform }}
          PROGRAM: ${{ matrix.program }}
        run: |
          archive=$(echo blockbuddies-*_"$PLATFORM".*)
          if [[ $archive == *.zip ]]; then unzip -q "$archive"; else tar -xf "$archive"; fi
          for game in blocks tag quicktag black towers cup; do "blockbuddies/$PROGRAM" simulate "$game"; done

  release:
    needs: [linux, without-a-window, start-bundles]
    runs-on: ubuntu-latest
    timeout-minutes: 10
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v7
        with:
          name: bundles
      - name: Attach the bundles to the tag
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: gh release create "$GITHUB_REF_NAME" blockbuddies-* --verify-tag --generate-notes
