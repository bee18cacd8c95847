name: Test and bundle

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  test-and-bundle:
    strategy:
      fail-fast: false
      matrix:
        # A Linux bundle needs a C library no older than its builder's, and a macOS bundle
        # its builder's processor: macos-latest is Apple silicon.
        os: [ubuntu-24.04, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 60
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v7
        with:
          python-version: "3.15"

      - name: Run every check
        if: runner.os == 'Linux'
        run: bash .ci/run
      - name: Run the tests
        if: runner.os != 'Linux'
        # With CI set, a test that needs a Linux tool would fail rather than skip.
        run: |
          python -m pip install -e ".[test]"
          env -u CI python -m pytest -n auto

      - name: Bundle
        run: bash .ci/bundle dist
      - name: Print with the bundle
        run: dist/Cuadrados/Cuadrados print latin --size 4 -o dist/sheet.pdf | cat && test -s dist/sheet.pdf
      - name: Play the bundle
        if: runner.os == 'Linux'
        run: bash .ci/play dist/Cuadrados/Cuadrados

      - name: Pack, keeping links and permissions
        run: cd dist && tar -czf "../Cuadrados-$RUNNER_OS-$RUNNER_ARCH.tar.gz" Cuadrados*
      - uses: actions/upload-artifact@v7
        with:
          name: Cuadrados-${{ runner.os }}-${{ runner.arch }}
          path: Cuadrados-*.tar.gz
