name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  build:
    strategy:
      matrix:
        # A binary that is built on an older Linux runs on newer ones.
        system: [ubuntu-22.04, macos-latest, windows-latest]
    runs-on: ${{ matrix.system }}
    steps:
      - run: git config --global core.autocrlf false
      - uses: actions/checkout@v4
      - run: rustup default 1.95.0
      - run: ./dev dist
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ runner.os }}
          path: target/dist/*.tar.gz

  publish:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          merge-multiple: true
      - env:
          GH_TOKEN: ${{ github.token }}
        run: gh release create "$GITHUB_REF_NAME" --repo "$GITHUB_REPOSITORY" --generate-notes ./*.tar.gz
