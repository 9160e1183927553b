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
  version:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - name: Hold the tag to the version of the workspace
        run: |
          grep --fixed-strings --line-regexp "version = \"${GITHUB_REF_NAME#v}\"" Cargo.toml

  build:
    needs: version
    strategy:
      matrix:
        include:
          - { os: ubuntu-24.04, target: x86_64-unknown-linux-gnu }
          - { os: ubuntu-24.04-arm, target: aarch64-unknown-linux-gnu }
          - { os: macos-15-intel, target: x86_64-apple-darwin }
          - { os: macos-15, target: aarch64-apple-darwin }
          - { os: windows-2025, target: x86_64-pc-windows-msvc }
    runs-on: ${{ matrix.os }}
    timeout-minutes: 60
    env:
      NAME: gridplay-${{ github.ref_name }}-${{ matrix.target }}
      TARGET: ${{ matrix.target }}
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - run: rustup toolchain install 1.95.0 --profile minimal && rustup default 1.95.0
      - run: pip install 'maturin[zig]>=1.9.4,<2'
      - name: Build the command
        run: |
          # A program needs the C library that it was linked to, or a newer one. Zig brings an old one.
          if [ "$RUNNER_OS" = Linux ]; then
            pip install cargo-zigbuild
            cargo zigbuild --release --locked --target "$TARGET.2.17"
          else
            cargo build --release --locked --target "$TARGET"
          fi
          program=gridplay
          [ "$RUNNER_OS" != Windows ] || program=gridplay.exe
          mkdir dist "$NAME"
          cp "target/$TARGET/release/$program" README*.md LICENSE-* licenses/THIRD-PARTY.txt "$NAME"
          if [ "$RUNNER_OS" = Windows ]; then
            7z a "dist/$NAME.zip" "$NAME"
          else
            tar czf "dist/$NAME.tar.gz" "$NAME"
          fi
      - name: Build the wheel
        run: |
          if [ "$RUNNER_OS" = Linux ]; then
            set -- --zig --compatibility manylinux2014
          fi
          maturin build --release --locked --out dist "$@"
      - name: Try both
        run: |
          pip install --no-index dist/*.whl
          for command in "$NAME/gridplay" gridplay; do
            test "$("$command" reach count --rows 40 --cols 40 -k 18)" = 1484
            "$command" dots sheet examples/drawings/fish.svg --force -o fish.pdf
          done
      - uses: actions/upload-artifact@v7
        with:
          name: dist-${{ matrix.target }}
          path: dist

  sdist:
    needs: version
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - run: pipx run build --sdist
      - uses: actions/upload-artifact@v7
        with:
          name: dist-source
          path: dist

  site:
    needs: version
    runs-on: ubuntu-24.04
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - run: rustup toolchain install 1.95.0 --profile minimal && rustup default 1.95.0
      - uses: actions/setup-node@v5
        with:
          node-version: 22
      - run: web/build
      - run: licenses/update --check
      - uses: actions/upload-pages-artifact@v5
        with:
          path: web/dist

  # Only these two may write, and they run none of the project's code.
  release:
    needs: [build, sdist, site]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v7
        with:
          pattern: dist-*
          merge-multiple: true
      - name: Attach the files to the tag's release
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: |
          sha256sum gridplay-* >SHA256SUMS
          if gh release view "$GITHUB_REF_NAME" >/dev/null; then
            gh release upload "$GITHUB_REF_NAME" --clobber gridplay-* SHA256SUMS
          else
            gh release create "$GITHUB_REF_NAME" --verify-tag --generate-notes gridplay-* SHA256SUMS
          fi

  deploy:
    needs: release
    runs-on: ubuntu-24.04
    concurrency: pages
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@v5
