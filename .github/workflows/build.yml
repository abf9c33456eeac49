name: Test and release

on:
  push:
    branches: [main]
    tags: ["*"]
  pull_request:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        system: [ubuntu-latest, windows-latest, macos-latest]
        python: ["3.11", "3.x"] # the oldest that is claimed, and the newest
    runs-on: ${{ matrix.system }}
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: ${{ matrix.python }}
          check-latest: true
      - name: Install Qt's libraries
        if: runner.os == 'Linux'
        run: sudo python3 packaging/run.py libraries
      - run: python packaging/run.py test
      - if: runner.os == 'Linux'
        run: python packaging/run.py check && python packaging/run.py wheel

  bundle:
    if: github.ref_type == 'tag'
    needs: test
    strategy:
      matrix:
        # A Linux bundle needs a glibc as new as its builder's, so that is not the latest.
        system: [ubuntu-24.04, windows-latest, macos-latest]
    runs-on: ${{ matrix.system }}
    timeout-minutes: 30
    env:
      NAME: garou-desktop-${{ github.ref_name }}
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.13"
      - name: Install Qt's libraries
        if: runner.os == 'Linux'
        run: sudo python3 packaging/run.py libraries
      - run: python packaging/run.py bundle
      - name: Pack it, keeping its links and its permissions
        working-directory: dist
        run: |
          mkdir packed
          packed="packed/${NAME//\//-}-$RUNNER_OS-$RUNNER_ARCH"
          case $RUNNER_OS in
            Linux) tar -czf "$packed.tar.gz" garou-desktop ;;
            Windows) 7z a "$packed.zip" garou-desktop ;;
            macOS) ditto -c -k --keepParent "Garou Desktop.app" "$packed.zip" ;;
          esac
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ runner.os }}
          path: dist/packed/*
          if-no-files-found: error

  release:
    needs: bundle
    runs-on: ubuntu-latest
    permissions:
      contents: write
    env:
      GH_TOKEN: ${{ github.token }}
      GH_REPO: ${{ github.repository }}
      TAG: ${{ github.ref_name }}
    steps:
      - uses: actions/download-artifact@v5
        with:
          path: bundles
          merge-multiple: true
      - run: |
          gh release view "$TAG" || gh release create "$TAG" --verify-tag --generate-notes
          gh release upload "$TAG" bundles/* --clobber
