name: golf

on:
  push:
    branches: [main, master]
  pull_request:

permissions:
  contents: read

jobs:
  entries:
    runs-on: ubuntu-latest
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v5
        with:
          # A pull request is checked out as a merge, whose first parent is its base.
          fetch-depth: 2
          persist-credentials: false
      - uses: actions/setup-node@v5
        with:
          node-version: 22
      # This installs golf from the tarball or git URL in package.json. The registry's package of that name is another.
      - run: npm ci
      - name: Check that the entries are current, fit and behave the same
        run: npx --no-install golf check
      # Add --max-growth 0 to fail when an entry grows.
      - name: Compare sizes
        if: ${{ !cancelled() }}
        run: |
          base=$(git rev-parse --verify --quiet 'HEAD^' || echo HEAD)
          npx --no-install golf diff "$base" --markdown | tee -a "$GITHUB_STEP_SUMMARY"
