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
        include:
          - os: windows-latest
          - os: macos-latest # untried: nobody has built or opened the app on a Mac
          - os: ubuntu-latest
            # A Linux build needs the glibc of the Python that made it. Runners move on to newer
            # ones, so the build is made in Debian 12.
            container: python:3.11-bookworm
    runs-on: ${{ matrix.os }}
    container: ${{ matrix.container }}
    timeout-minutes: 75
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        if: runner.os != 'Linux'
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

      - name: Run the app's command line
        if: runner.os == 'macOS'
        run: |
          codesign --verify --deep "dist/Roll & Claim.app"
          "dist/Roll & Claim.app/Contents/MacOS/roll-and-claim" --version

      # An upload sets every file to mode 644. Inside a tar file, the game can still be run.
      - name: Keep the permission to run
        if: runner.os != 'Windows'
        run: tar -czf dist/roll-and-claim.tar.gz -C dist/release .

      - uses: actions/upload-artifact@v6
        with:
          name: roll-and-claim-${{ runner.os }}
          path: ${{ runner.os == 'Windows' && 'dist/release/' || 'dist/roll-and-claim.tar.gz' }}
          if-no-files-found: error

      - name: Keep the screens of a failed game
        if: failure() && runner.os == 'Linux'
        uses: actions/upload-artifact@v6
        with:
          name: screens
          path: screens/
