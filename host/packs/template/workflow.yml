# Tests the pack and builds it on each system, and merges the results into one archive. A tag that begins with `v`
# also gets a release with that archive.
#
# Set the repository's variable HOTCAST_GIT to the git address that you installed Hotcast from.
name: Pack

on: [push, pull_request]

permissions:
  contents: read

defaults:
  run:
    shell: bash

env:
  HOTCAST_GIT: ${{ vars.HOTCAST_GIT }}
  HOTCAST_TAG: v{{version}}

jobs:
  build:
    strategy:
      matrix:
        # A library that is built on an older Linux loads on newer ones.
        system: [ubuntu-22.04, macos-latest, windows-latest]
    runs-on: ${{ matrix.system }}
    steps:
      # The archives can be merged only if their text files are the same.
      - run: git config --global core.autocrlf false
      - uses: actions/checkout@v4
      - run: rustup update stable && rustup default stable
      - uses: actions/cache@v4
        id: hotcast
        with:
          path: ~/hotcast
          key: hotcast-${{ env.HOTCAST_TAG }}-${{ matrix.system }}
      - if: steps.hotcast.outputs.cache-hit != 'true'
        run: >
          cargo install --locked --no-default-features --root ~/hotcast
          --git "${HOTCAST_GIT:?set this variable in the settings of the repository}" --tag "$HOTCAST_TAG" hotcast
      - run: ~/hotcast/bin/hotcast test
      - run: ~/hotcast/bin/hotcast pack build --out "$RUNNER_OS.hcpack"
      - uses: actions/upload-artifact@v4
        with:
          name: part-${{ runner.os }}
          path: ${{ runner.os }}.hcpack

  merge:
    needs: build
    runs-on: ubuntu-22.04
    permissions:
      contents: write
    steps:
      - uses: actions/cache/restore@v4
        with:
          path: ~/hotcast
          key: hotcast-${{ env.HOTCAST_TAG }}-ubuntu-22.04
          fail-on-cache-miss: true
      - uses: actions/download-artifact@v4
        with:
          pattern: part-*
          merge-multiple: true
          path: parts
      - run: ~/hotcast/bin/hotcast pack merge parts/*.hcpack --out {{name}}.hcpack
      - uses: actions/upload-artifact@v4
        with:
          name: "{{name}}"
          path: "{{name}}.hcpack"
      - if: startsWith(github.ref, 'refs/tags/v')
        env:
          GH_TOKEN: ${{ github.token }}
        run: gh release create "$GITHUB_REF_NAME" --repo "$GITHUB_REPOSITORY" --generate-notes {{name}}.hcpack
