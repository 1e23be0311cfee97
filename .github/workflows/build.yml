name: Test and build

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        # The oldest Ubuntu on offer, since a Linux build needs the glibc that it was made with.
        os: [windows-latest, macos-latest, ubuntu-22.04]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"

      - name: Test, lint, build, and play each build
        if: runner.os == 'Linux'
        run: .ci/run

      - name: Test and build
        if: runner.os != 'Linux'
        run: |
          python tools/dev.py test
          python tools/dev.py release

      - name: Run the executable's command line
        run: |
          program=$(find dist/release -name roll-and-claim -o -name roll-and-claim.exe)
          "$program" review tests/fixtures/format-1/terr*.json | grep '"ok": true'

      - uses: actions/upload-artifact@v4
        with:
          name: roll-and-claim-${{ runner.os }}
          path: dist/release/
          if-no-files-found: error

      - name: Keep the screens of a failed game
        if: failure() && runner.os == 'Linux'
        uses: actions/upload-artifact@v4
        with:
          name: screens
          path: screens/
