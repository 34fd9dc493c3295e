name: Update and measure

on:
  schedule:
    # Off the hour, when GitHub delays or drops fewer scheduled runs.
    - cron: '17 3 2 * *'
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}

jobs:
  update:
    runs-on: ubuntu-24.04
    timeout-minutes: 15
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/setup-node@v7
        with:
          node-version: lts/*
      - run: npm ci --ignore-scripts
      - run: rustup default stable && rustup update stable --no-self-update
      - run: npx tsx .github/fresh.ts update "$RUNNER_TEMP/fresh"
      - uses: actions/upload-artifact@v7
        with:
          name: update
          path: ${{ runner.temp }}/fresh
          overwrite: true

  # This runs crates that nobody has looked at yet, so it has no right to write, and saves no cache.
  measure:
    needs: update
    strategy:
      fail-fast: false
      matrix:
        include:
          - { machine: x86-64, image: ubuntu-24.04 }
          - { machine: arm64, image: ubuntu-24.04-arm }
    runs-on: ${{ matrix.image }}
    timeout-minutes: 210
    env:
      MACHINE: ${{ matrix.machine }}
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/setup-node@v7
        with:
          node-version: lts/*
          package-manager-cache: false
      - run: npm ci --ignore-scripts
      - run: rustup default stable && rustup update stable --no-self-update
      - run: rustup target add wasm32-unknown-unknown
      - uses: actions/download-artifact@v8
        with:
          name: update
          path: ${{ runner.temp }}/fresh
      - run: npx tsx .github/fresh.ts measure "$RUNNER_TEMP/fresh" "$MACHINE"
      - if: ${{ !cancelled() }}
        uses: actions/upload-artifact@v7
        with:
          name: measured-${{ matrix.machine }}
          path: ${{ runner.temp }}/fresh/${{ matrix.machine }}.*
          overwrite: true

  # It also runs when a machine has failed, to say so. It builds and runs no crate.
  propose:
    needs: [update, measure]
    if: ${{ !cancelled() && needs.update.result == 'success' }}
    runs-on: ubuntu-24.04
    timeout-minutes: 60
    permissions:
      contents: write
      pull-requests: write
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/setup-node@v7
        with:
          node-version: lts/*
          package-manager-cache: false
      - run: npm ci --ignore-scripts
      - uses: actions/download-artifact@v8
        with:
          pattern: measured-*
          merge-multiple: true
          path: ${{ runner.temp }}/fresh
      # Last, so that the lock file is the one that was handed out.
      - uses: actions/download-artifact@v8
        with:
          name: update
          path: ${{ runner.temp }}/fresh
      - run: npm run releases
      - run: npm run survey
      - run: npx tsx .github/fresh.ts propose "$RUNNER_TEMP/fresh" x86-64 arm64
        env:
          GH_TOKEN: ${{ github.token }}
