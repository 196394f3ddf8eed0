# Builds and tests qipai on each system. A tag such as v0.2.0 also publishes the release; a run by hand does not.
name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

env:
  CARGO_INCREMENTAL: "0"
  RUSTUP_TOOLCHAIN: "1.95.0"

jobs:
  notes:
    runs-on: ubuntu-24.04
    outputs:
      version: ${{ steps.version.outputs.version }}
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - name: Read the version, which a tag must name
        id: version
        run: |
          version=$(python3 -c 'from release.build import VERSION; print(VERSION)')
          echo "version=$version" >> "$GITHUB_OUTPUT"
          if [ "$GITHUB_REF_TYPE" = tag ] && [ "$GITHUB_REF_NAME" != "v$version" ]; then
            echo "The tag is $GITHUB_REF_NAME, but Cargo.toml has version $version." >&2
            exit 1
          fi
      - name: Take the first section of the changelog
        run: awk '/^## / { sections++; next } sections == 1' CHANGELOG.md > notes.txt
      - uses: actions/upload-artifact@v4
        with:
          name: notes
          path: notes.txt

  build:
    needs: notes
    strategy:
      fail-fast: false
      matrix:
        include:
          # A Linux build needs its builder's glibc or a later one, so the builder is an old one.
          - { runner: ubuntu-22.04, parts: program desktop python plugin }
          - { runner: windows-2025, parts: program desktop python }
          - { runner: macos-15, parts: program desktop python }
          - { runner: macos-15-intel, parts: program desktop python }
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 150
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-node@v5
        with:
          node-version: 22
      - uses: actions/setup-python@v6
        with:
          python-version: "3.12"
      - name: Install Rust
        run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal
      - name: Install WebKitGTK
        if: runner.os == 'Linux'
        run: sudo apt-get update && sudo apt-get install -y --no-install-recommends libwebkit2gtk-4.1-dev fonts-noto-cjk
      - name: Test everything
        if: runner.os == 'Linux'
        run: ./test
      # Git's shell has a `link` of its own, so whatever compiles runs in PowerShell, which every runner has.
      - name: Test the command line
        if: runner.os != 'Linux'
        shell: pwsh
        run: cargo test --locked --package qipai --test cli
      - uses: actions/download-artifact@v5
        with:
          name: notes
          path: target
      - name: Build
        shell: pwsh
        run: python release/build.py --notes target/notes.txt --only ${{ matrix.parts }}
      - name: Try the wheel
        run: |
          python -m pip install target/dist/*.whl
          python -m qipai match doudizhu easy random --deals 10
      # Every system builds the same source package, and one copy is enough.
      - name: Leave the source package to Linux
        if: runner.os != 'Linux'
        run: rm "target/dist/qipai-$VERSION.tar.gz"
        env:
          VERSION: ${{ needs.notes.outputs.version }}
      - uses: actions/upload-artifact@v4
        with:
          name: files-${{ matrix.runner }}
          path: |
            target/dist
            !target/dist/SHA256SUMS
            !target/dist/release.json
          if-no-files-found: error

  publish:
    if: github.ref_type == 'tag'
    needs: build
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/download-artifact@v5
        with:
          name: notes
      - uses: actions/download-artifact@v5
        with:
          pattern: files-*
          merge-multiple: true
          path: dist
      - name: List the files with their checksums
        run: python3 release/build.py --notes notes.txt --out dist --only list
      - name: Publish
        env:
          GH_TOKEN: ${{ github.token }}
        run: gh release create "$GITHUB_REF_NAME" dist/* --verify-tag --title "qipai $GITHUB_REF_NAME" --notes-file notes.txt
