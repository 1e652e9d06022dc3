# Tests on Windows, macOS and Linux. A tag such as v1.2.3 also makes a release with their bundles.
name: Test and release

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

concurrency:
  group: ${{ github.ref }}
  cancel-in-progress: ${{ github.event_name == 'pull_request' }}

defaults:
  run:
    shell: bash

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        system: [ubuntu-24.04, windows-2025, macos-15]
        python: ["3.11", "3.15"]
    runs-on: ${{ matrix.system }}
    timeout-minutes: 40
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: ${{ matrix.python }}
      - name: Install the tools that check PDFs and desktop entries
        if: runner.os == 'Linux'
        run: sudo apt-get update -qq && sudo apt-get install -y -qq qpdf desktop-file-utils
      - name: Install Qt's libraries
        if: runner.os == 'Linux'
        run: sudo "$(command -v python)" -B packaging/bootstrap.py libraries
      - run: python packaging/bootstrap.py test
      - run: python packaging/bootstrap.py run self-test

  bundle:
    strategy:
      fail-fast: false
      matrix:
        include:
          # A bundle needs a C library as new as its builder's, so an old Debian builds it.
          - system: ubuntu-24.04
            container: debian:12
            program: paradox-desk
          - system: windows-2025
            program: paradox-desk.exe
          - system: macos-15
            program: Paradox Desk.app/Contents/MacOS/paradox-desk
    runs-on: ${{ matrix.system }}
    container: ${{ matrix.container }}
    timeout-minutes: 30
    steps:
      - if: runner.os == 'Linux'
        run: apt-get update -qq && apt-get install -y -qq python-is-python3
      - if: runner.os != 'Linux'
        uses: actions/setup-python@v6
        with:
          python-version: "3.14"
      - uses: actions/checkout@v5
      - run: python packaging/bootstrap.py bundle
      - name: Run the bundle's self-test
        env:
          PROGRAM: ${{ matrix.program }}
        run: '"dist/paradox-desk/$PROGRAM" self-test'
      - uses: actions/upload-artifact@v7
        with:
          name: bundle-${{ runner.os }}
          path: dist/paradox-desk-*
          if-no-files-found: error

  release:
    if: github.ref_type == 'tag'
    needs: [test, bundle]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v5
      - uses: actions/download-artifact@v8
        with:
          pattern: bundle-*
          merge-multiple: true
      - name: Attach the bundles, whose version must be the tag's
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: |
          bundles=(paradox-desk-"${GITHUB_REF_NAME#v}"-*)
          [ ${#bundles[@]} = 3 ]
          { printf 'See CHANGELOG.md.\n\n'; cat resources/licences/Source.txt; } >notes.txt
          gh release view "$GITHUB_REF_NAME" ||
            gh release create "$GITHUB_REF_NAME" --verify-tag --notes-file notes.txt
          gh release upload "$GITHUB_REF_NAME" --clobber "${bundles[@]}"
