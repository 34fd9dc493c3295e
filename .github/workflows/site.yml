name: Test and deploy

on:
  pull_request:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read

# A newer push replaces a pull request's run, but never interrupts a deployment.
concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: ${{ github.event_name == 'pull_request' }}

jobs:
  test:
    runs-on: ubuntu-latest
    timeout-minutes: 20
    env:
      VITE_SITE_URL: ${{ vars.SITE_URL || format('https://{0}.github.io/{1}', github.repository_owner, github.event.repository.name) }}
      VITE_REPOSITORY_URL: ${{ github.server_url }}/${{ github.repository }}
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/setup-node@v7
        with:
          node-version: lts/*
          cache: npm
      - run: npm ci && npm ci --prefix runner/real-data
      - run: npm test
      # The variable is OWNER/REPOSITORY/FOLDER. Its files are only read, as results.
      - name: Add results from another repository
        id: extra
        if: github.ref == 'refs/heads/main' && vars.EXTRA_RESULTS != ''
        env:
          EXTRA_RESULTS: ${{ vars.EXTRA_RESULTS }}
          GIT_TERMINAL_PROMPT: '0'
        run: |
          pattern='^([A-Za-z0-9_-]+/[A-Za-z0-9._-]+)(/.*)?$'
          if [[ $EXTRA_RESULTS/ == */../* || ! $EXTRA_RESULTS =~ $pattern ]]; then
            echo '::error::EXTRA_RESULTS must be OWNER/REPOSITORY/FOLDER.'
            exit 1
          fi
          repository=${BASH_REMATCH[1]} folder=${BASH_REMATCH[2]}
          git clone --depth 1 --config core.symlinks=false "https://github.com/$repository" "$RUNNER_TEMP/results"
          node command/dist/wirerate.js build "$RUNNER_TEMP/results$folder" --out "$RUNNER_TEMP/site"
          echo "site=$RUNNER_TEMP/site" >> "$GITHUB_OUTPUT"
      # Otherwise it is the dist/ that the browser tests ran against.
      - if: github.ref == 'refs/heads/main'
        uses: actions/upload-pages-artifact@v5
        with:
          path: ${{ steps.extra.outputs.site || 'dist' }}

  # The oldest Node that package.json promises must install, bundle and run the command.
  oldest-node:
    runs-on: ubuntu-latest
    timeout-minutes: 15
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/setup-node@v7
        with:
          node-version: 20.19.0
          cache: npm
      - run: npm ci
      - run: npm run test:unit
      - run: npm run test:command

  # The site deploys without waiting for this: it shows committed runs, and needs no Rust.
  runner:
    runs-on: ubuntu-latest
    timeout-minutes: 60
    env:
      # Incremental state is large, and the cache would keep only its first copy.
      CARGO_INCREMENTAL: '0'
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/setup-node@v7
        with:
          node-version: lts/*
          cache: npm
      - id: rust
        run: echo "version=$(rustc --version | cut -d ' ' -f 2)" >> "$GITHUB_OUTPUT"
      - uses: actions/cache@v5
        with:
          path: |
            ~/.cargo/registry/index
            ~/.cargo/registry/cache
            runner/target
          key: cargo-${{ runner.os }}-${{ steps.rust.outputs.version }}-${{ hashFiles('runner/Cargo.lock', 'runner/Cargo.toml') }}
          restore-keys: cargo-${{ runner.os }}-${{ steps.rust.outputs.version }}-
      - run: bash .ci/runner rust "$RUNNER_TEMP"
      - run: npm ci
      - run: bash .ci/runner site "$RUNNER_TEMP"

  deploy:
    if: github.ref == 'refs/heads/main'
    needs: test
    runs-on: ubuntu-latest
    timeout-minutes: 15
    permissions:
      contents: read
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - uses: actions/configure-pages@v6
      - id: deployment
        uses: actions/deploy-pages@v5
