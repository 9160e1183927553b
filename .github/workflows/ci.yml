name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

concurrency:
  group: ci-${{ github.ref }}
  cancel-in-progress: ${{ github.event_name == 'pull_request' }}

jobs:
  check:
    runs-on: ubuntu-24.04
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      # A newer Clippy has new lints, so this is the release that the code is clean under.
      - run: |
          rustup toolchain install 1.95.0 --profile minimal --component clippy,rustfmt \
            --target wasm32-unknown-unknown
          rustup default 1.95.0
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - uses: actions/setup-node@v5
        with:
          node-version: 22
          cache: npm
          cache-dependency-path: web/package-lock.json
      - run: .ci/run
        env:
          CHROMIUM: /usr/bin/google-chrome
