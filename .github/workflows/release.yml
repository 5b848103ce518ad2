name: Release

on:
  push:
    tags: ['v*']
  workflow_dispatch:

permissions:
  contents: read

jobs:
  checks:
    uses: ./.github/workflows/checks.yml

  installers:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { os: windows-latest, targets: --win nsis }
          - { os: macos-latest, targets: --mac dmg }
          - { os: macos-15-intel, targets: --mac dmg }
          - { os: ubuntu-latest, targets: --linux AppImage deb }
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-node@v5
        with:
          node-version: 24
      - run: npm ci
      - name: Build the installers
        run: npm run dist -- ${{ matrix.targets }} "--config.extraMetadata.homepage=$GITHUB_SERVER_URL/$GITHUB_REPOSITORY"
      - name: Open the packaged app
        if: runner.os != 'Linux'
        run: npx tsx tools/open-packaged-app.ts
      - name: Install the package and open the app
        if: runner.os == 'Linux'
        run: |
          sudo apt-get update
          sudo apt-get install -y ./release/*.deb xvfb fonts-noto-cjk
          xvfb-run -a npx tsx tools/open-packaged-app.ts /opt/Hatsubai/hatsubai-desktop
      - name: Pack the command line
        if: runner.os == 'Linux'
        run: npm pack --pack-destination release
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.os }}
          if-no-files-found: error
          path: |
            release/*.exe
            release/*.dmg
            release/*.AppImage
            release/*.deb
            release/*.tgz
            release/opened-*.png

  draft:
    if: github.ref_type == 'tag'
    needs: [checks, installers]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          merge-multiple: true
      - name: Draft the release
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: gh release create "$GITHUB_REF_NAME" --draft --generate-notes ./Hatsubai-* ./*.tgz
